"""The `mwp` command. A subcommand is a module here with add_arguments(parser) and run(arguments) -> exit status."""

import argparse
import importlib
import sys
from collections.abc import Sequence

import mwp_allennlp
from mwp_allennlp import terminal
from mwp_allennlp.commands.parser import Parser
from mwp_allennlp.errors import MwpError
from mwp_allennlp.runtime.process_settings import tune_process

# Only the module of the subcommand that is called is imported.
SUBCOMMANDS = {
    "serve": "open a page that makes sheets, solves problems and checks answers",
    "solve": "solve a word problem, or a file of them",
    "check": "mark the answers in a key or in homework",
    "generate": "write word problems for a skill or a grade, for equations, or like a given problem",
    "skills": "list the skills that problems can be written for",
    "themes": "list the themes that problems can be about",
    "worksheet": "make a worksheet or quiz from problems",
    "topics": "list the topic words of problems",
    "data": "put the public data sets in place",
    "train": "train a model with AllenNLP",
    "predict": "run an AllenNLP archive on a file",
    "evaluate": "measure a model on a data set",
    "cross-validate": "train and test a config on each fold of a data set",
    "report": "compare two runs, or make tables and plots from finished runs",
    "explain": "show how a model reads a problem",
    "export": "turn an AllenNLP archive into a bundle that runs without torch",
    "archive": "turn a solver's bundle into an AllenNLP archive",
    "average": "average the weights of a solver's archive and those trained on from it",
}

_SHORT_LIVED = ("solve", "check", "generate", "worksheet")
_NOT_READ = 1
# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141
_TRAINING_PACKAGES = (
    "_jsonnet",
    "allennlp",
    "torch",
    "transformers",
    "onnx",
    "nltk",
    "rouge_score",
    "sacrebleu",
    "sklearn",
    "matplotlib",
)


def main(argv: Sequence[str] | None = None) -> int:
    """The exit status is 0 if every input was read, 1 if some was not, and 2 for a wrong call."""
    if argv is None and sys.argv[1:2] and sys.argv[1] in _SHORT_LIVED:
        tune_process()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except BrokenPipeError:
        return _PIPE_CLOSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except MwpError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
    except ModuleNotFoundError as error:
        if error.name not in _TRAINING_PACKAGES:
            raise
        return _fail(_how_to_install(error.name))


def _run(argv: list[str]) -> int:
    if argv[:1] in (["train"], ["predict"], ["evaluate"]):
        from mwp_allennlp.commands.allennlp_command import run_allennlp

        return run_allennlp(argv)
    parser = Parser(prog="mwp", description="Solve and write English math word problems.")
    parser.add_argument("--version", action="version", version=f"mwp {mwp_allennlp.__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in SUBCOMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if argv[:1] == [name]:
            module = importlib.import_module(f"mwp_allennlp.commands.{name.replace('-', '_')}")
            module.add_arguments(subparser)
            try:
                return int(module.run(subparser.parse_args(argv[1:])))
            except argparse.ArgumentError as error:  # a wrong call that only the subcommand can tell
                subparser.error(str(error))
    parser.parse_args(argv)
    parser.error("name the command first")


def _how_to_install(package: str) -> str:
    commands = ['pip install ".[train]"']
    if sys.version_info >= (3, 11):
        commands.append("pip install --no-deps allennlp==2.10.1")
    lead = f"this command needs {package}, from the train extra. In a clone of mwp_allennlp, run:"
    return "\n  ".join([lead, *commands])


def _fail(message: str) -> int:
    terminal.warn(f"mwp: error: {message}")
    return _NOT_READ
