import re
import subprocess
import sys
from pathlib import Path

import spacy

from mwp_allennlp.corpus.word_splitting import spacy_token_lengths, token_lengths


def test_words_are_split_as_spacy_splits_them():
    written = Path("training_data/written/train_01.jsonl").read_text().lower()
    words = {rule.lower() for rule in spacy.blank("en").tokenizer.rules if not rule.isspace()}
    words |= set(re.findall(r"[a-z']+|[^\w\s]", written))
    words |= {word + ending for word in words for ending in ("'s", "s'", "n't")}
    assert [word for word in words if token_lengths(word) != spacy_token_lengths(word)] == []


def test_an_ordinary_problem_is_solved_without_spacy():
    problem = "Ida's boys were given 12 figs, and didn't eat 5. What's left?"
    code = f"import sys, mwp_allennlp; mwp_allennlp.solve({problem!r}); sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
