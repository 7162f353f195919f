import sys

from match3.cli import main

sys.exit(main())
