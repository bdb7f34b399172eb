import re
import subprocess
import sys
from pathlib import Path
from random import Random

import spacy

from mwp_allennlp.corpus.tokens import _CHUNK
from mwp_allennlp.corpus.word_exceptions import EXCEPTIONS
from mwp_allennlp.corpus.word_splitting import spacy_token_lengths, token_lengths
from mwp_allennlp.quantities.lexemes import fold


def split_otherwise(words):
    chunks = {chunk for word in words for chunk in _CHUNK.findall(fold(word))}
    return sorted(chunk for chunk in chunks if token_lengths(chunk) != spacy_token_lengths(chunk))


def test_words_are_split_as_spacy_splits_them():
    written = Path("training_data/written/train_01.jsonl").read_text().lower()
    words = {rule.lower() for rule in spacy.blank("en").tokenizer.rules if not rule.isspace()}
    words |= set(re.findall(r"[a-z']+|[^\w\s]", written))
    words |= {word + ending for word in words for ending in ("'s", "s'", "n't")}
    assert split_otherwise(words) == []


def test_marks_around_and_inside_words_are_split_as_spacy_splits_them():
    kinds = [
        list(EXCEPTIONS),
        "'\"“”«`[]{}_#&·¿…—–~@|°©£€₹¢§²½≤•",
        "éÉñßπ😀中",
        ["'", "'s", "cat", "2", "km", "m", "in", "cm³", "u.s."],
    ]
    random = Random(0)
    words = {"".join(random.choice(random.choice(kinds)) for _ in range(random.randint(2, 5))) for _ in range(5000)}
    assert split_otherwise(words) == []


def test_an_ordinary_problem_is_solved_without_spacy():
    problem = "At 3 p.m. José's “2nd” class had £12 for M&M's at 20°C. They'll spend £5. What's left?"
    code = f"import sys, mwp_allennlp; mwp_allennlp.solve({problem!r}); sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
