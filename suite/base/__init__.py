"""What every layer may use: messages, names, text files, and facts about the system."""
