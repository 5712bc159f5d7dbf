"""The pages before a game across computers: inviting friends, and joining one."""
