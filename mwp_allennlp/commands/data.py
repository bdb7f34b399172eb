"""mwp data: put the public data sets in place."""

import argparse
from pathlib import Path

from mwp_allennlp.corpus import download
from mwp_allennlp.corpus.datasets import DATA_SETS, data_folder
from mwp_allennlp.corpus.sources import SOURCES
from mwp_allennlp.errors import MwpError
from mwp_allennlp.terminal import show, warn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", type=_folder, metavar="NAME", help=f"{', '.join(SOURCES)} (default: all)")
    parser.add_argument(
        "--from",
        dest="local",
        type=Path,
        metavar="FOLDER",
        help="copy from this folder and download nothing; the sets that have no public address need it",
    )
    parser.add_argument("--to", type=Path, metavar="FOLDER", help="where the sets go (default: $MWP_DATA, or ./data)")
    parser.add_argument("--overwrite", action="store_true", help="replace files that have other content")


def run(arguments: argparse.Namespace) -> int:
    if arguments.local is not None and not arguments.local.is_dir():
        raise MwpError(f"{arguments.local} is not a folder")
    root = arguments.to or data_folder()
    status = 0
    for name in dict.fromkeys(arguments.names or SOURCES):
        source, folder = SOURCES[name], root / name
        try:
            written = list(
                download.install(source, folder, arguments.local, arguments.overwrite, download.PUBLIC_ADDRESS)
            )
        except MwpError as error:
            warn(f"{name}: {error}")
            if arguments.names or _is_on_offer(name, arguments.local):
                status = 1
        else:
            show(f"{name}: {'put' if written else 'already'} in {folder} ({source.credit})")
    if root.resolve() != data_folder().resolve():
        warn(f"Set MWP_DATA={root} for the other commands to find them.")
    return status


def _is_on_offer(name: str, local: Path | None) -> bool:
    """With no names, `mwp data` asks for the sets that can be downloaded, or that the local folder holds."""
    if local is None:
        return not SOURCES[name].unpublished
    held = {other for other in SOURCES if (local / other).is_dir()}
    return name in held or not held


def _folder(name: str) -> str:
    if name not in DATA_SETS:
        raise argparse.ArgumentTypeError(f'there is no data set "{name}"; the sets are: {", ".join(SOURCES)}')
    return DATA_SETS[name].folder
