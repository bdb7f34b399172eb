"""The GRU solver, its search, the executor and the reader, on NumWord linear."""

import json
import logging
import sys
from collections.abc import Iterator
from pathlib import Path

import sympy
import torch
from allennlp.common import Lazy, Params
from allennlp.common.util import lazy_groups_of
from allennlp.data import Batch, Instance, Vocabulary
from allennlp.data.tokenizers import WhitespaceTokenizer
from allennlp.models import Model
from allennlp.modules.attention import AdditiveAttention
from allennlp.modules.seq2seq_encoders import GruSeq2SeqEncoder
from allennlp.modules.text_field_embedders import BasicTextFieldEmbedder
from allennlp.modules.token_embedders import Embedding
from allennlp.nn.beam_search import BeamSearch
from timing import Row, run, seconds, tool

import mwp_allennlp.plugin  # noqa: F401
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.records import problem_to_json
from mwp_allennlp.dataset_readers.form_field import FormField
from mwp_allennlp.dataset_readers.problem_reader import ProblemReader
from mwp_allennlp.language import executor
from mwp_allennlp.language.grammar import NoGrammar
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.maths.expression import Expression, Number, Unknown

CONFIG = Path(__file__).parents[2] / "training_configs/solver/forms.jsonnet"
EPOCHS = 8  # enough for both models to write forms of the right length, which decides how long a search runs
SIGNS = {"+": sympy.Add, "*": sympy.Mul, "-": lambda a, b: a - b, "/": lambda a, b: a / b, "neg": lambda a: -a}


def measure(folder: Path) -> Iterator[Row]:
    logging.disable(logging.WARNING)  # the reader lists the rows that give no form
    instances = [instance for instance in ProblemReader().read("numword_linear:train") if instance["forms"].targets]
    instances.sort(key=lambda instance: len(instance["tokens"]))
    for instance in instances:  # CopyNet takes one target a problem
        instance.add_field("forms", FormField(instance["forms"].targets[:1]))
    ours = Model.from_params(Params.from_file(CONFIG)["model"], vocab=Vocabulary.from_instances(instances))
    theirs, their_instances = copynet(instances, folder)
    yield Row("an epoch of the GRU solver", "CopyNet's", train(ours, instances), train(theirs, their_instances))

    def search() -> None:
        for batch in batches(ours, instances[::5], 32):
            encoded = ours.encode(batch["tokens"], batch["number_positions"])
            ours.solver.search(encoded, [example.tokenized for example in batch["example"]])

    def their_search() -> None:
        for batch in batches(theirs, their_instances[::5], 32):
            theirs(**{name: value for name, value in batch.items() if not name.startswith("target")})

    with torch.no_grad():
        constrained = seconds(search, 5)
        yield Row("its decoding at beam 20", "CopyNet's", constrained, seconds(their_search))
        grammar, ours.solver.grammar = ours.solver.grammar, NoGrammar(STANDARD)
        yield Row("the same", "without the grammar", constrained, seconds(search, 5))

    forms = [grammar.decode(i["forms"].ids[0], i["example"].metadata.tokenized.quantities) for i in instances]
    yield execution(forms)
    yield reading(folder)


def copynet(instances: list[Instance], folder: Path) -> tuple[Model, list[Instance]]:
    """With our sizes, and the same words and actions. Its decoder's width is always the encoder's."""
    run(
        tool("pip"), "install", "--no-deps", "--target", folder / "models", "allennlp-models==2.10.1", "ftfy", "wcwidth"
    )
    sys.path.append(str(folder / "models"))
    from allennlp_models.generation import CopyNetDatasetReader, CopyNetSeq2Seq

    reader, converted = CopyNetDatasetReader("target_tokens", WhitespaceTokenizer()), []
    for instance in instances:
        text = instance["example"].metadata.tokenized
        words = ["_".join(token.text.lower().split()) for token in text.tokens]
        actions = instance["forms"].targets[0].actions[:-1]
        target = [words[text.positions[action]] if isinstance(action, int) else action for action in actions]
        converted.append(reader.text_to_instance(" ".join(words), " ".join(target)))
        reader.apply_token_indexers(converted[-1])
    vocab = Vocabulary.from_instances(converted, only_include_pretrained_words=False, min_count={"target_tokens": 10})
    embedder = BasicTextFieldEmbedder({"tokens": Embedding(100, vocab.get_vocab_size())})
    encoder, search = GruSeq2SeqEncoder(100, 100, bidirectional=True), Lazy(BeamSearch, beam_size=20, max_steps=60)
    model = CopyNetSeq2Seq(vocab, embedder, encoder, AdditiveAttention(200, 200), None, search, 100)
    return model, converted


def batches(model: Model, instances: list[Instance], size: int) -> Iterator[dict]:
    for group in lazy_groups_of(instances, size):
        batch = Batch(group)
        batch.index_instances(model.vocab)
        yield batch.as_tensor_dict()


def train(model: Model, instances: list[Instance]) -> float:
    optimizer = torch.optim.Adam(model.parameters(), lr=0.003)

    def epoch() -> None:
        for batch in batches(model, instances, 16):
            optimizer.zero_grad()
            model(**batch)["loss"].backward()
            optimizer.step()

    time = seconds(epoch, EPOCHS)
    model.eval()
    return time


def execution(forms: list) -> Row:
    def convert(expression: Expression) -> sympy.Expr:
        if isinstance(expression, Number):
            return sympy.Rational(*expression.value.as_integer_ratio())
        if isinstance(expression, Unknown):
            return sympy.Symbol(expression.name)
        return SIGNS[expression.operator](*map(convert, expression.operands))

    linear = {}
    for form in forms:
        try:
            equations = [r for r in executor.execute(form).system.relations if r.operator == "="]
            if equations:
                linear[form] = [convert(equation.left) - convert(equation.right) for equation in equations]
        except KeyError:  # max, powers and the like
            continue

    def execute_all() -> None:
        executor._solve.cache_clear()
        for form in linear:
            executor.execute(form)

    def solve_all() -> None:
        sympy.core.cache.clear_cache()
        for equations in linear.values():
            sympy.solve(equations)

    times = seconds(execute_all, 5), seconds(solve_all, 5)
    return Row(f"executing {len(linear)} linear forms", "`sympy.solve`", *times)


def reading(folder: Path) -> Row:
    lines = [json.dumps(problem_to_json(problem)) + "\n" for problem in read_problems("mawps")[:2000]]

    # Both sides read the same rows in the same order, so that no cache favours one.
    tenths = [folder / f"tenth{index}.jsonl" for index in range(10)]
    for index, path in enumerate(tenths):
        path.write_text("".join(lines[200 * index : 200 * (index + 1)]))
    (folder / "whole.jsonl").write_text("".join(lines))

    def read(paths: list[Path]) -> None:
        for path in paths:
            list(ProblemReader().read(path))

    small, large = seconds(lambda: read(tenths), 3) / 10, seconds(lambda: read([folder / "whole.jsonl"]), 3)
    return Row("reading 200 training rows", "reading 2,000", small, large, most=11)
