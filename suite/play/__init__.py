"""Turn-taking games in progress, with no Qt and no SQL.

A request goes through a link to the room, which hands it to the game's host. The host applies the
rules and saves. The room then sends each device a view and the events that led to it.
"""
