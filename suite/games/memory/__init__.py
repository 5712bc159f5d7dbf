"""Memory, also called Concentration."""
