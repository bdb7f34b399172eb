"""BLEU, ROUGE and METEOR, each from its standard library and with a signature of its settings."""

from importlib.metadata import version
from statistics import fmean

from allennlp.training.metrics import Metric
from nltk.translate.meteor_score import single_meteor_score
from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.metrics import BLEU

_ROUGES = {"rouge_1": "rouge1", "rouge_2": "rouge2", "rouge_l": "rougeL"}


class _NoSynonyms:
    """Stands in for WordNet, which NLTK would have to download. METEOR then matches words and stems only."""

    def synsets(self, word: str) -> list:
        return []


@Metric.register("mwp_text_overlap")
class TextOverlap(Metric):
    """Compares strings of tokens joined by spaces, so an unknown word matches nothing. Scores are from 0 to 100."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._references: list[str] = []

    def __call__(self, text: str, reference: str) -> None:
        self._texts.append(text)
        self._references.append(reference)

    def get_metric(self, reset: bool = False) -> dict[str, float | str]:
        """Scores everything seen so far, so it is not for calling after every batch."""
        if not self._texts:
            return {}
        pairs = list(zip(self._references, self._texts))
        bleu = BLEU(tokenize="none", smooth_method="none", force=True)
        scores: dict[str, float | str] = {"bleu": bleu.corpus_score(self._texts, [self._references]).score}
        scorer = RougeScorer(list(_ROUGES.values()), use_stemmer=True)
        rouges = [scorer.score(reference, text) for reference, text in pairs]
        for name, key in _ROUGES.items():
            scores[name] = 100 * fmean(rouge[key].fmeasure for rouge in rouges)
        scores["meteor"] = 100 * fmean(
            single_meteor_score(reference.split(), text.split(), wordnet=_NoSynonyms()) for reference, text in pairs
        )
        scores["bleu_signature"] = f"sacrebleu|{bleu.get_signature()}"
        scores["rouge_signature"] = f"rouge-score|measure:f|stem:porter|mean:texts|version:{version('rouge-score')}"
        scores["meteor_signature"] = (
            f"nltk|stages:exact,stem|synonyms:no|alpha:0.9|beta:3|gamma:0.5|mean:texts|version:{version('nltk')}"
        )
        if reset:
            self.reset()
        return scores

    def reset(self) -> None:
        self._texts, self._references = [], []
