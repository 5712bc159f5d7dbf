"""Guests in a browser. The page is thin: the host sends it what to show, and it sends back taps."""
