import sys

from hf_dst.cli import main

sys.exit(main())
