"""Turn-taking games in progress, with no Qt.

A request goes through a link to the host, which alone knows the game's state. The host applies the
rules, saves, and answers each link with a view and events.
"""
