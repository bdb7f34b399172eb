"""Turns an archive into a bundle."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace

from allennlp.models.archival import Archive

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.dataset_readers.generator_reader import TEMPLATE_NAMESPACE, WORD_NAMESPACE
from mwp_allennlp.dataset_readers.story_reader import NOTES_FILE
from mwp_allennlp.errors import MwpError
from mwp_allennlp.export.calibration import calibrate
from mwp_allennlp.export.generator_graphs import generator_graphs
from mwp_allennlp.export.marking import accuracy, mark
from mwp_allennlp.export.onnx_export import to_int8
from mwp_allennlp.export.solver_graphs import solver_graphs
from mwp_allennlp.models.magnet import Magnet
from mwp_allennlp.models.solver import SolverModel
from mwp_allennlp.modules.additive_attention import AdditiveScorer
from mwp_allennlp.modules.form_decoder import FormDecoder
from mwp_allennlp.modules.gru_form_decoder import GruFormDecoder
from mwp_allennlp.runtime.bundle import Bundle
from mwp_allennlp.runtime.bundled_solver import BundledSolver
from mwp_allennlp.token_indexers.number_aware_indexer import NumberAwareIndexer
from mwp_allennlp.token_indexers.wordpiece_indexer import WORDPIECE_NAMESPACE, WordpieceIndexer

_MOST_INT8_LOSS = 0.01


def float_bundle(archive: Archive) -> Bundle:
    """It gives the archive's answers; its confidence is not calibrated."""
    model = archive.model
    if not isinstance(model, SolverModel):
        return _generator_bundle(archive)
    indexer, *others = archive.validation_dataset_reader.token_indexers.values()
    if others or not isinstance(indexer, WordpieceIndexer | NumberAwareIndexer):
        raise MwpError("only a solver with one indexer, mwp_number_aware or mwp_wordpieces, can be exported")
    if isinstance(indexer, WordpieceIndexer):
        indexing, namespace = "wordpieces", WORDPIECE_NAMESPACE
    else:
        indexing, namespace = "slots" if indexer.slots else "number_aware", indexer.namespace
    vocabulary = _tokens(archive, namespace)
    cues = isinstance(indexer, WordpieceIndexer) and indexer.cues
    settings = {
        "indexing": indexing,
        "cues": cues,
        "language": model.language,
        "actions": model.solver.grammar.actions,
        "search": asdict(model.solver.settings),
        "choose_by_execution": model.solver.choose_by_execution,
        "calibration": asdict(model.solver.calibration),
        "decoder": _decoder_settings(model.decoder),
    }
    graphs = solver_graphs(model, wordpieces=indexing == "wordpieces", cues=cues)
    return Bundle("solver", settings, {**graphs, "vocabulary.json": json.dumps(vocabulary).encode()})


def _decoder_settings(decoder: FormDecoder) -> dict[str, bool] | None:
    """What `mwp archive` cannot tell from the weights, or None for a decoder that it cannot rebuild."""
    if type(decoder) is GruFormDecoder and isinstance(decoder.attentions[0], AdditiveScorer):
        return {"renormalize_copying": decoder.renormalize_copying}
    return None


def _generator_bundle(archive: Archive) -> Bundle:
    model, notes = archive.model, getattr(archive.dataset_reader, "notes", None)
    if not (isinstance(model, Magnet) and model.decoder.copier and model.decoder.cell.fusion and notes):
        raise MwpError(
            "a generator can be exported only if it is trained as training_configs/generator/bundled.jsonnet is"
        )
    vocabulary = {"words": _tokens(archive, WORD_NAMESPACE), "template": _tokens(archive, TEMPLATE_NAMESPACE)}
    records: dict[str, object] = {"vocabulary.json": vocabulary, NOTES_FILE: notes.to_json()}
    records["real_digests.json"] = sorted(archive.dataset_reader.summary.digests)
    return Bundle(
        "generator", {}, generator_graphs(model) | {name: json.dumps(r).encode() for name, r in records.items()}
    )


def _tokens(archive: Archive, namespace: str) -> list[str]:
    return [token for _, token in sorted(archive.model.vocab.get_index_to_token_vocabulary(namespace).items())]


def tuned_bundle(
    bundle: Bundle, held_out: Sequence[Problem], target_precision: float, report: Callable[[str], None]
) -> Bundle:
    """Makes the encoder int8 if that costs under a point on `held_out`, then calibrates the confidence there."""
    marked = mark(BundledSolver(bundle), held_out)
    small = replace(bundle, files={**bundle.files, "encoder.onnx": to_int8(bundle.files["encoder.onnx"])})
    small_marked = mark(BundledSolver(small), held_out)
    report(f"accuracy: {accuracy(marked):.1%} in float32, {accuracy(small_marked):.1%} in int8")
    if accuracy(marked) - accuracy(small_marked) < _MOST_INT8_LOSS:
        bundle, marked = small, small_marked
    report(f"the encoder is {'int8' if bundle is small else 'float32'}")
    fitted = calibrate(marked, target_precision)
    threshold = fitted.calibration.threshold
    report(f"at the threshold {threshold}, {fitted.answered:.1%} are answered, {fitted.precision:.1%} of them rightly")
    return replace(bundle, settings={**bundle.settings, "calibration": asdict(fitted.calibration)})
