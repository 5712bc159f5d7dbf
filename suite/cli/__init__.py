"""The two commands: arguments in, exit status out."""
