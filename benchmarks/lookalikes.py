"""
Finds written rows that resemble a held-out problem, since a model that writes problems can recall public ones.

    python benchmarks/lookalikes.py training_data/written/twins_*.jsonl [--drop] [--unlike FOLDER]
"""

import argparse
import json
import re
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.records import problem_to_json

HELD_OUT = ["svamp", "asdiv:validation", "openstax:validation", "openstax:test", "gsm8k:test"]
# The cosine of words and word pairs at which two texts often tell of the same situation.
ALIKE = 0.3


def words(text: str) -> list[str]:
    return ["#" if word[0].isdigit() else word for word in re.findall(r"[a-z]+|\d[\d,.]*", text)]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--drop", action="store_true", help="take those rows out of the files")
    parser.add_argument("--unlike", type=Path, help="write each set's problems that no row resembles to this folder")
    arguments = parser.parse_args()
    rows = [(path, line) for path in arguments.files for line in path.read_text().splitlines(keepends=True)]
    texts = [json.loads(line)["text"] for _, line in rows]
    sets = {source: list(read_problems(source)) for source in HELD_OUT}
    vectorizer = TfidfVectorizer(tokenizer=words, token_pattern=None, ngram_range=(1, 2), binary=True)
    vectorizer.fit(texts + [problem.text for problems in sets.values() for problem in problems])
    written = vectorizer.transform(texts)
    recalled = set()
    for source, problems in sets.items():
        alike_rows, alike_problems = (written @ vectorizer.transform(p.text for p in problems).T >= ALIKE).nonzero()
        recalled |= set(alike_rows)
        resembled = set(alike_problems)
        print(f"{source}: {len(set(alike_rows))} rows resemble {len(resembled)} of its {len(problems)} problems")
        if arguments.unlike:
            unlike = [json.dumps(problem_to_json(p)) for index, p in enumerate(problems) if index not in resembled]
            (arguments.unlike / f"{source.replace(':', '_')}.jsonl").write_text("\n".join(unlike))
    if arguments.drop:
        for file in arguments.files:
            file.write_text("".join(line for i, (path, line) in enumerate(rows) if path == file and i not in recalled))


if __name__ == "__main__":
    main()
