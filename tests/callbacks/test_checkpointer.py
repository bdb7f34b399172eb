import torch

from mwp_allennlp.callbacks.checkpointer import WholeCheckpointer


def test_a_half_written_checkpoint_gives_way_to_the_one_before(tmp_path):
    for name in ("model_state_e1_b0.th", "training_state_e1_b0.th", "model_state_e2_b0.th"):
        torch.save({}, tmp_path / name)
    (tmp_path / "training_state_e2_b0.th").write_bytes(b"PK")
    (tmp_path / "model_state_e3_b0.th").touch()
    model, _ = WholeCheckpointer(str(tmp_path)).find_latest_checkpoint()
    assert model.endswith("model_state_e1_b0.th")
