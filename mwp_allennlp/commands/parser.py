"""The argument parser of `mwp` and its subcommands."""

import argparse
import re
import sys
from typing import Any

from mwp_allennlp import terminal

_OPTION = re.compile(r"-[A-Za-z]+|--(?:[A-Za-z][\w-]*(?:=.*)?)?", re.DOTALL)


class Parser(argparse.ArgumentParser):
    """Prints through `terminal`, and takes "-3x+20=5" for a value. argparse has no public way to do either."""

    def _print_message(self, message: str, file: Any = None) -> None:
        write = terminal.warn if file is sys.stderr else terminal.show
        write(message, end="")

    def _parse_optional(self, arg_string: str) -> Any:
        short_option = self._option_string_actions.get(arg_string[:2])
        has_joined_value = short_option is not None and short_option.nargs != 0  # -osheet.pdf
        return super()._parse_optional(arg_string) if _OPTION.fullmatch(arg_string) or has_joined_value else None
