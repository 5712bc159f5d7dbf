"""Checking someone's program for the shedding game against the rules. No Qt."""
