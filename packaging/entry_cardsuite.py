"""The packaged `cardsuite`. Menu entries start it by the name `cardsuite-gui`."""

import sys
from pathlib import Path

if sys.stderr is None or Path(sys.argv[0]).stem.endswith("-gui"):
    from suite.cli.windowed import main
else:
    from suite.cli.cardsuite import main

sys.exit(main())
