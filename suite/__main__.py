"""`python -m suite` is the `cardsuite` command."""

import sys

if sys.stderr is None:  # As under pythonw.
    from suite.cli.windowed import main
else:
    from suite.cli.cardsuite import main

raise SystemExit(main())
