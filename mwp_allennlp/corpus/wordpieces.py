"""Turns words into a BERT-style encoder's input, from the vocabulary alone, so that no model hub is needed."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from mwp_allennlp.corpus.cues import cues
from mwp_allennlp.corpus.number_aware import number_aware_word, size_ranks
from mwp_allennlp.errors import LimitError
from mwp_allennlp.quantities.quantity import Quantity

MAX_WORDPIECES = 512  # the encoder's positions

# One piece that the encoder already knows as a number of that kind.
_STAND_INS = {
    "@whole": "17",
    "@decimal": "45",
    "@fraction": "½",
    "@negative": "negative",
    "@clock": "noon",
    "@year": "1990",
}


class Wordpieces:
    def __init__(self, vocabulary: Mapping[str, int], with_cues: bool = False) -> None:
        self._start, self._end, self._unknown = (vocabulary[piece] for piece in ("[CLS]", "[SEP]", "[UNK]"))
        self._vocabulary = dict(vocabulary)
        self._with_cues = with_cues
        self._pieces = lru_cache(maxsize=50_000)(self._split)

    def encode(self, words: Sequence[str], quantities: Sequence[Quantity | None]) -> dict[str, list[int]]:
        """`first_pieces` has an entry for each word; the others have one for each piece."""
        ids, ranks, first_pieces = [self._start], [0], []
        for word, quantity, rank in zip(words, quantities, size_ranks(quantities)):
            pieces = self._pieces(number_aware_word(word, quantity))
            first_pieces.append(len(ids))
            ids += pieces
            ranks += [rank] * len(pieces)
        if len(ids) >= MAX_WORDPIECES:
            raise LimitError(f"the text has {len(ids) + 1:,} word pieces; the limit is {MAX_WORDPIECES}")
        encoded = {"piece_ids": [*ids, self._end], "size_ranks": [*ranks, 0], "first_pieces": first_pieces}
        if self._with_cues:
            spans = zip(cues(words, quantities), first_pieces, [*first_pieces[1:], len(ids)])
            encoded["cues"] = [0, *(cue for cue, first, stop in spans for _ in range(first, stop)), 0]
        return encoded

    def _split(self, word: str) -> list[int]:
        word = _STAND_INS.get(word, word)
        if word in self._vocabulary and word.isascii() and (word.isalnum() or len(word) == 1):
            return [self._vocabulary[word]]
        # Half a surrogate pair, which JSON can carry, is not text to the tokenizer.
        return self._tokenizer.encode(word.encode(errors="replace").decode()).ids or [self._unknown]

    @cached_property
    def _tokenizer(self) -> Any:
        """Made at first use: in many problems every word is one piece."""
        from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

        tokenizer = Tokenizer(models.WordPiece(self._vocabulary, unk_token="[UNK]"))
        tokenizer.normalizer = normalizers.BertNormalizer(lowercase=True)
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        return tokenizer
