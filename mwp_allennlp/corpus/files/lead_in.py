"""Text above a list that the items under it need: givens, a task, or the form of the answers."""

from dataclasses import dataclass

from mwp_allennlp.corpus.files import wording


@dataclass
class LeadIn:
    line: int
    text: str
    fault: str | None = None
    is_used: bool = False

    def covers(self, label: str | None) -> bool:
        """False for an item outside the "questions 3-5" that the lead-in names."""
        items = wording.item_range(self.text)
        return items is None or not (label or "").isdecimal() or int(label or "") in items

    def added_to(self, item: str) -> str:
        before, after = [], []
        for sentence in wording.sentences(wording.without_item_range(self.text)):
            if wording.is_answer_form(sentence):
                after.append(sentence)
            elif not wording.is_directions(sentence):
                before.append(sentence)
        # A lead-in with no givens, such as "Find each sum.", adds nothing to an item that asks its own question.
        if wording.asks(item) and not wording.has_givens(self.text):
            before = []
        return " ".join([*before, item, *after])
