"""What the network and the executor make of one text."""

from dataclasses import dataclass, field

from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.solving.choice import Choice
from mwp_allennlp.solving.search import Beam


@dataclass(frozen=True)
class Attempt:
    """`names` are the text's words for the letters of the chosen form."""

    tokenized: TokenizedText
    beam: Beam
    choice: Choice
    names: dict[str, str] = field(default_factory=dict)
