"""What each player keeps: the journey's map, the sticker album, and the calendar of daily deals."""
