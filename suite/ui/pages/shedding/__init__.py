"""The shedding game viewer."""
