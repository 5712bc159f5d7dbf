"""What every turn-taking game shares: the turn handling, prompt, panels and result."""
