"""mwp explain: draw a model's attention, or print how a training problem's label changed."""

import argparse
import json
import tarfile
from pathlib import Path
from typing import Any

from mwp_allennlp import terminal
from mwp_allennlp.commands.eaten_price import EATEN_PRICE, has_eaten_price
from mwp_allennlp.commands.options import add_overwrite, picture_file, split_topics
from mwp_allennlp.errors import MwpError
from mwp_allennlp.output_file import check_output, whole_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", type=Path, metavar="ARCHIVE", help="a model.tar.gz, or its run's folder")
    subject = parser.add_mutually_exclusive_group()
    subject.add_argument("text", nargs="?", metavar="TEXT", help="a problem for a solver; equations for a generator")
    subject.add_argument("--history", metavar="ID", help="print the labels of the training problem with this id")
    parser.add_argument("--topic", nargs="+", default=[], metavar="WORD", help="for a generator")
    parser.add_argument("--output", type=picture_file, default="attention.png", metavar="FILE", help="attention.png")
    add_overwrite(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.history is not None:
        terminal.show(_history(arguments.archive, arguments.history))
        return 0
    topics, text = (arguments.topic, arguments.text) if arguments.text else split_topics(arguments.topic)
    if text is None:
        raise argparse.ArgumentError(None, "give either TEXT or --history")
    if has_eaten_price(text):
        raise MwpError(EATEN_PRICE)
    check_output(arguments.output, arguments.overwrite)
    from mwp_allennlp.experiments.pictures import save
    from mwp_allennlp.export.archive_file import open_archive

    archive = open_archive(arguments.archive / "model.tar.gz" if arguments.archive.is_dir() else arguments.archive)
    if hasattr(archive.model, "solver"):
        caption, figure = _solver_picture(archive, text)
    else:
        caption, figure = _generator_picture(archive, text, topics)
    with whole_file(arguments.output, arguments.overwrite) as file:
        save(figure, file, arguments.output)
    terminal.show(caption)
    return 0


def _solver_picture(archive: Any, text: str) -> tuple[str, Any]:
    from mwp_allennlp.experiments.inspection import attempts, attention
    from mwp_allennlp.experiments.pictures import solver_attention

    model, reader = archive.model, archive.validation_dataset_reader
    instance = reader.text_to_instance(text)
    reader.apply_token_indexers(instance)
    (attempt,) = attempts(model, [instance])
    if not attempt.beam.hypotheses:
        raise MwpError("the model writes no form for this text")
    pools, tokenized = attempt.choice.pools, attempt.tokenized
    actions = (pools[0].hypothesis if pools else attempt.beam.hypotheses[0]).actions
    names = [
        *(action.partition("(")[0] for action in model.solver.grammar.actions),
        *(q.text for q in tokenized.quantities),
    ]
    labels = [names[action] for action in actions]
    figure = solver_attention([token.text for token in tokenized.tokens], labels, attention(model, instance, actions))
    return model.solver.conclude(attempt).form or " ".join(labels), figure


def _generator_picture(archive: Any, equations: str, topics: list[str]) -> tuple[str, Any]:
    from allennlp.predictors import Predictor

    from mwp_allennlp.experiments.pictures import generator_attention

    record = Predictor.from_archive(archive).predict_json({"equations": equations, "topics": topics, "explain": True})
    if not record.get("steps"):
        raise MwpError(record["reason"] or "this model has no attention to draw")
    return record["text"], generator_attention(record["steps"], record["template"], record["topics"])


def _history(archive: Path, wanted: str) -> str:
    """The paper's Table 8. `2_1` is the text's second 2, and `2_c` the constant."""
    name = "label_history.json"
    try:
        if archive.is_dir():
            history = json.loads((archive / name).read_bytes())
        else:
            with tarfile.open(archive) as members:
                history = json.load(members.extractfile(name))  # type: ignore[arg-type]
    except (KeyError, tarfile.TarError, FileNotFoundError) as error:
        raise MwpError(f"{archive} has no {name}; it is written by a run with iterative labeling") from error
    lines = [
        f"{'derived' if not index else 'epoch ' + str(change['epoch']):<10} {form}"
        for key, changes in history.items()
        if key.rpartition("#")[0] == wanted
        for index, change in enumerate(changes)
        for form in change["forms"] or ["(none)"]
    ]
    if not lines:
        changed = [key.rpartition("#")[0] for key, changes in history.items() if len(changes) > 1]
        raise MwpError(f"no training problem has the id {wanted}; some that changed are: {', '.join(changed[:5])}")
    return "\n".join(lines)
