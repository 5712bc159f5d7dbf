"""Tic-Tac-Toe. Squares are 0 to 8 in reading order; the first seat always plays crosses."""
