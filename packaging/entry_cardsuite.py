"""The packaged `cardsuite`. Menu entries start it by the name `cardsuite-gui`.

A package has no Python to start, so the window also runs this program as its audio workers, as
the child that reads a spreadsheet, and as the supervisor of a checked program.
"""

import sys
from pathlib import Path

from suite.base import isolation
from suite.marking import guard
from suite.ui.audio.protocol import WORKER_FLAG

if sys.argv[1:2] == [WORKER_FLAG]:
    from suite.ui.audio import worker

    sys.exit(worker.main(sys.argv[2]))

if sys.argv[1:] == [isolation.CHILD_FLAG]:
    isolation.serve()
    sys.exit()

if sys.argv[1:] == [guard.SUPERVISOR_FLAG]:
    from suite.marking import supervisor

    supervisor.serve()

if sys.stderr is None or Path(sys.argv[0]).stem.endswith("-gui"):
    from suite.cli.windowed import main
else:
    from suite.cli.cardsuite import main

sys.exit(main())
