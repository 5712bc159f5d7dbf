"""Computer opponents.

Each is a pure function of what has been shown and a seed, so a resumed game finds its computer
exactly as it left it, with nothing more to store.
"""
