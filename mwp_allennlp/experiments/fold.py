"""Internal: trains one fold, or goes on with it, and predicts its test part. AllenNLP needs a process for each."""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

from allennlp.commands.train import train_model_from_file
from allennlp.common.util import lazy_groups_of

from mwp_allennlp.experiments.cross_validation import PREDICTIONS_FILE, TRAINED_KEY
from mwp_allennlp.experiments.inspection import attempts
from mwp_allennlp.experiments.plugins import load_plugins
from mwp_allennlp.experiments.ranks import rank_in_beam
from mwp_allennlp.export.archive_file import open_archive
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.output_file import whole_file

_BATCH_SIZE = 32


def run_fold(config: Path, folder: Path, fold: int, test_data: str, packages: list[str]) -> None:
    load_plugins(packages)
    if trained := json.loads(config.read_text()).get(TRAINED_KEY):
        shutil.copytree(Path(trained) / "vocabulary", folder / "vocabulary", dirs_exist_ok=True)
        shutil.copy(Path(trained) / "best.th", folder)
        shutil.copy(config, folder / "config.json")
    elif not (folder / "model.tar.gz").exists():
        resumes = any(folder.glob("training_state_*.th"))
        if not resumes:
            shutil.rmtree(folder, ignore_errors=True)
        train_model_from_file(config, folder, recover=resumes, include_package=packages, file_friendly_logging=True)
    # The folder has the same weights as the archive, which a kill may have cut short.
    archive = open_archive(folder, weights_file=folder / "best.th")
    records = []
    for instances in lazy_groups_of(archive.validation_dataset_reader.read(test_data), _BATCH_SIZE):
        for instance, attempt in zip(instances, attempts(archive.model, instances)):
            example, pools = instance["example"].metadata, attempt.choice.pools
            solution = archive.model.solver.conclude(attempt, min_confidence=0)
            record: dict[str, Any] = {"id": example.problem.id, "fold": fold}
            record |= {"status": solution.status, "solutions": solution.solutions}
            if example.problem.answer_lists_all_unknowns and pools:
                found = pools[0].execution.members_outcome.solutions
                record["unknowns"] = [list(map(format_value, values)) for values in found]
            rank = rank_in_beam(attempt, archive.model.solver, example.gold)
            records.append(record | {"right": rank == 1, "rank": rank})
    with whole_file(folder / PREDICTIONS_FILE, overwrite=True) as file:
        file.write("".join(json.dumps(record) + "\n" for record in records).encode())


if __name__ == "__main__":
    run_fold(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]), sys.argv[4], sys.argv[5:])
