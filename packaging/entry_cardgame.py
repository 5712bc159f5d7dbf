"""The packaged `cardgame`. It is also the supervisor of the programs that it checks."""

import sys

from suite.cli.cardgame import main

if sys.argv[1:] == ["--supervisor"]:  # Importing `guard` for its name would slow every start.
    from suite.marking import supervisor

    supervisor.serve()

sys.exit(main())
