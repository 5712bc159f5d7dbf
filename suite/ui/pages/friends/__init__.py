"""Joining a friend's game, and the choice of where to meet."""
