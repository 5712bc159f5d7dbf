"""`python -m suite` is the `cardsuite` command."""

from suite.cli.cardsuite import main

raise SystemExit(main())
