"""The Tic-Tac-Toe page."""
