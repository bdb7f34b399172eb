from pathlib import Path

import pytest
from allennlp.common.checks import ConfigurationError

from mwp_allennlp.dataset_readers.generator_reader import GeneratorReader

FIXTURES = Path(__file__).parents[2] / "fixtures" / "generator"


def texts(field):
    return " ".join(token.text for token in field.tokens)


def test_reads_triples_and_skips_a_row_without_equations():
    instances = list(GeneratorReader(max_topics=3).read(FIXTURES / "train.jsonl"))
    assert len(instances) == 9
    ducks = instances[5]
    assert texts(ducks["template"]) == "x = [num0] - [num1]"
    assert ducks["entities"].tensor.tolist() == [True, False, True, False, True]
    assert texts(ducks["topics"]) == "ducks away fly"
    assert texts(ducks["target"]) == (
        "@start@ a pond has [num0] ducks and [num1] fly away . how many ducks are left ? @end@"
    )


def test_counts_come_from_the_training_data_alone(tmp_path):
    training, validation = GeneratorReader(serialization_dir=tmp_path), GeneratorReader(serialization_dir=tmp_path)
    list(training.read(FIXTURES / "train.jsonl"))
    for reader in (training, validation):
        list(reader.read(FIXTURES / "validation.jsonl"))
        assert reader.summary.topics.problem_count == 9
        assert reader.summary.topics.document_counts["tickets"] == 1
        assert "zoo" not in reader.summary.topics.document_counts


def test_an_archive_without_the_counts_is_refused(tmp_path):
    (tmp_path / "weights.th").touch()
    with pytest.raises(ConfigurationError, match="include_in_archive"):
        GeneratorReader(serialization_dir=tmp_path)


def test_a_source_without_equations(tmp_path):
    (tmp_path / "plain.txt").write_text("Add 3 to 4.\n")
    with pytest.raises(ConfigurationError, match="no problem with readable equations"):
        list(GeneratorReader().read(tmp_path / "plain.txt"))
