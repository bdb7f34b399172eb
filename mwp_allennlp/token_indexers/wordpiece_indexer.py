"""Word pieces for the `mwp_transformer` embedder."""

from typing import Any

from allennlp.data import Token, TokenIndexer, Vocabulary

from mwp_allennlp.corpus.wordpieces import Wordpieces
from mwp_allennlp.token_indexers.number_token import NumberToken

# A namespace that ends in "labels" gets no padding or unknown entry, so the encoder's own ids are kept.
WORDPIECE_NAMESPACE = "wordpiece_labels"


@TokenIndexer.register("mwp_wordpieces")
class WordpieceIndexer(TokenIndexer):
    """
    Number-aware like `mwp_number_aware`. The embedder puts the pieces in the vocabulary.
    With `cues`, which the embedder needs too, each piece also has its word's `corpus.cues`.
    """

    def __init__(self, cues: bool = False) -> None:
        super().__init__()
        self.cues = cues
        self._wordpieces: Wordpieces | None = None

    def count_vocab_items(self, token: Token, counter: dict[str, dict[str, int]]) -> None:
        """The pieces are the pretrained encoder's, whatever the data holds."""

    def tokens_to_indices(self, tokens: list[Token], vocabulary: Vocabulary) -> dict[str, list[Any]]:
        if self._wordpieces is None:
            self._wordpieces = Wordpieces(vocabulary.get_token_to_index_vocabulary(WORDPIECE_NAMESPACE), self.cues)
        quantities = [token.quantity if isinstance(token, NumberToken) else None for token in tokens]
        encoded = self._wordpieces.encode([token.text for token in tokens], quantities)
        return {**encoded, "piece_mask": [True] * len(encoded["piece_ids"]), "mask": [True] * len(tokens)}

    def get_empty_token_list(self) -> dict[str, list[Any]]:
        keys = ["piece_ids", "size_ranks", "first_pieces", "piece_mask", "mask"] + ["cues"] * self.cues
        return {key: [] for key in keys}

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_wordpieces": None}  # rebuilt in a data loader's worker
