"""One id a word, with numbers reduced to their kind or their place."""

from allennlp.data import Token, TokenIndexer, Vocabulary
from allennlp.data.token_indexers import SingleIdTokenIndexer

from mwp_allennlp.corpus.number_aware import number_aware_word, slot_word
from mwp_allennlp.token_indexers.number_token import NumberToken


@TokenIndexer.register("mwp_number_aware")
class NumberAwareIndexer(SingleIdTokenIndexer):
    """With `slots`, the n-th number reads `@n1`, `@n2`, ..., as in the paper's baseline after Wang et al. (2017)."""

    def __init__(self, namespace: str = "tokens", slots: bool = False, token_min_padding_length: int = 0) -> None:
        super().__init__(namespace, token_min_padding_length=token_min_padding_length)
        self.slots = slots

    def count_vocab_items(self, token: Token, counter: dict[str, dict[str, int]]) -> None:
        counter[self.namespace][self._word(token)] += 1

    def tokens_to_indices(self, tokens: list[Token], vocabulary: Vocabulary) -> dict[str, list[int]]:
        return {"tokens": [vocabulary.get_token_index(self._word(token), self.namespace) for token in tokens]}

    def _word(self, token: Token) -> str:
        if not isinstance(token, NumberToken):
            return number_aware_word(token.text, None)
        return slot_word(token.number) if self.slots else number_aware_word(token.text, token.quantity)
