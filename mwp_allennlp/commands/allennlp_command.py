"""Hands a subcommand to AllenNLP with the plugin loaded, so that it works from any folder."""

import sys
from collections.abc import Sequence

from mwp_allennlp.errors import MwpError


def run_allennlp(argv: Sequence[str]) -> int:
    from allennlp.commands import main
    from allennlp.common.checks import ConfigurationError

    # As an argument, the plugin is loaded by the processes of a distributed run too.
    sys.argv = ["mwp", *argv, "--include-package", "mwp_allennlp.plugin"]
    try:
        main(prog="mwp")
    except ConfigurationError as error:
        raise MwpError(str(error)) from error
    return 0
