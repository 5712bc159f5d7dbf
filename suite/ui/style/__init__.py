"""How things look, sound and read: the theme, the art, the sounds and the language."""
