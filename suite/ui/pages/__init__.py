"""A folder for each page of the window, and what pages share."""
