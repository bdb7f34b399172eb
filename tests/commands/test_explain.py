from mwp_allennlp.commands.main import main


def test_the_solvers_attention_is_drawn_over_the_users_own_words(solver_archive, tmp_path, capsys):
    text = "A box holds 6 $pens$. How many pens are in 7 boxes?"
    assert main(["explain", str(solver_archive), text, "--output", str(tmp_path / "a.svg")]) == 0
    assert "math#product" in capsys.readouterr().out
    assert all(f"<!-- {label} -->" in (tmp_path / "a.svg").read_text() for label in ("$", "boxes", "math#product"))


def test_the_generators_gate_and_attentions_are_drawn(train, tmp_path):
    train("fixtures/generator/experiment.jsonnet", tmp_path / "run")
    command = ["explain", str(tmp_path / "run"), "x + 3 = 9", "--topic", "eggs", "--output", str(tmp_path / "a.svg")]
    assert main(command) == 0
    assert all(f"<!-- {label} -->" in (tmp_path / "a.svg").read_text() for label in ("gate", "[num1]", "eggs"))


def test_a_labels_history_is_printed_from_the_archive(train, solver_archive, tmp_path, capsys):
    train("fixtures/solver/experiment.jsonnet", tmp_path)
    capsys.readouterr()
    assert main(["explain", str(tmp_path / "model.tar.gz"), "--history", "train-5"]) == 0
    assert "derived    find(math#sum(14_0, 9_0))" in capsys.readouterr().out
    assert main(["explain", str(tmp_path), "--history", "nobody"]) == 1
    assert main(["explain", str(solver_archive.parent), "--history", "train-5"]) == 1
    assert "iterative labeling" in capsys.readouterr().err
