"""Loads the user's plugins as the `allennlp` command does."""

from collections.abc import Iterable

from allennlp.common.plugins import import_plugins
from allennlp.common.util import import_module_and_submodules

from mwp_allennlp.errors import MwpError


def load_plugins(packages: Iterable[str]) -> None:
    """Those that `.allennlp_plugins` lists, then `packages`."""
    import_plugins()
    for package in packages:
        try:
            import_module_and_submodules(package)
        except ModuleNotFoundError as error:
            raise MwpError(f"cannot import the package {package}: {error}") from error
