import sys

from mwp_allennlp.commands.main import main

if __name__ == "__main__":
    sys.exit(main())
