"""How things look and read: the theme, the art and the language."""
