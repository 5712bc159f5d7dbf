"""The packaged `cardgame`."""

import sys

from suite.cli.cardgame import main

sys.exit(main())
