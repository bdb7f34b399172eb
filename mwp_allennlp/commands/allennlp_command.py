"""Hands a subcommand to AllenNLP with the plugin loaded, so that it works from any folder."""

import sys
from collections.abc import Sequence

from mwp_allennlp.commands.allennlp_outputs import run_evaluate, run_predict
from mwp_allennlp.errors import MwpError


def run_allennlp(argv: Sequence[str]) -> int:
    from allennlp.commands import parse_args
    from allennlp.common.checks import ConfigurationError
    from allennlp.common.util import import_module_and_submodules

    # As an argument, the plugin is loaded by the processes of a distributed run too.
    sys.argv = ["mwp", *argv, "--include-package", "mwp_allennlp.plugin"]
    try:
        _, arguments = parse_args(prog="mwp")
        for package in arguments.include_package:
            import_module_and_submodules(package)
        {"predict": run_predict, "evaluate": run_evaluate}.get(argv[0], arguments.func)(arguments)
    except ConfigurationError as error:
        raise MwpError(str(error)) from error
    return 0
