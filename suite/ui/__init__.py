"""The window and its pages: the only part of the suite that imports Qt."""
