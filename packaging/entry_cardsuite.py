"""The packaged `cardsuite`. Menu entries start it by the name `cardsuite-gui`.

A package has no Python to start, so the window also runs this program as its audio workers and
as the child that reads a spreadsheet.
"""

import sys
from pathlib import Path

from suite.base import isolation
from suite.ui.audio.protocol import WORKER_FLAG

if sys.argv[1:2] == [WORKER_FLAG]:
    from suite.ui.audio import worker

    sys.exit(worker.main(sys.argv[2]))

if sys.argv[1:] == [isolation.CHILD_FLAG]:
    isolation.serve()
    sys.exit()

if sys.stderr is None or Path(sys.argv[0]).stem.endswith("-gui"):
    from suite.cli.windowed import main
else:
    from suite.cli.cardsuite import main

sys.exit(main())
