"""A class at play: the teacher's page, which is meant for a projector, and its reports."""

TOPIC = "class"
