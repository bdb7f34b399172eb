import pytest
import torch
from allennlp.models import load_archive

from mwp_allennlp.commands.main import main
from mwp_allennlp.export.archive_file import open_archive, save_archive


@pytest.fixture(scope="module")
def archives(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archives")
    for name in ("gru", "transformer"):
        assert main(["archive", f"fixtures/released/{name}.mwp", "--output", str(folder / f"{name}.tar.gz")]) == 0
    tripled = open_archive(folder / "gru.tar.gz")
    for parameter in tripled.model.parameters():
        parameter.data *= 3
    with open(folder / "tripled.tar.gz", "wb") as file:
        save_archive(tripled.model, tripled.config.as_dict(quiet=True), file)
    return {path.name.partition(".")[0]: str(path) for path in folder.iterdir()}


def test_every_weight_is_the_mean(archives, tmp_path):
    assert main(["average", archives["gru"], archives["tripled"], "--output", str(tmp_path / "mean.tar.gz")]) == 0
    start, mean = (load_archive(path).model.state_dict() for path in (archives["gru"], tmp_path / "mean.tar.gz"))
    assert start.keys() == mean.keys() and all(torch.allclose(mean[name], 2 * start[name]) for name in start)


@pytest.mark.parametrize(
    ("other", "cause"),
    [("transformer", "differ in their layers"), ("missing.tar.gz", "no archive"), ("LICENSE", "not a whole")],
)
def test_what_cannot_be_averaged_is_refused(archives, other, cause, tmp_path, capsys):
    output = str(tmp_path / "mean.tar.gz")
    assert main(["average", archives["gru"], archives.get(other, other), "--output", output]) == 1
    assert cause in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_an_input_is_never_written_over(archives):
    assert main(["average", archives["gru"], archives["tripled"], "--output", archives["gru"], "--overwrite"]) == 1
