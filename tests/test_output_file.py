import os
import stat

import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.output_file import whole_file


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").write_bytes(b"old")
    return tmp_path / "old"


def write(path, overwrite=False, inputs=()):
    with whole_file(path, overwrite, inputs) as file:
        file.write(b"new")


def test_a_new_file_appears_at_the_end_with_the_usual_permissions(tmp_path, old):
    with whole_file(tmp_path / "new", overwrite=False) as file:
        file.write(b"new")
        assert not (tmp_path / "new").exists()
    assert (tmp_path / "new").read_bytes() == b"new"
    assert (tmp_path / "new").stat().st_mode == old.stat().st_mode


def test_an_existing_file_is_replaced_only_when_asked(old):
    old.chmod(0o600)
    with pytest.raises(MwpError, match="--overwrite"):
        write(old)
    assert old.read_bytes() == b"old"
    write(old, overwrite=True)
    assert (old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (b"new", 0o600)


def test_an_input_is_never_replaced_under_any_name(tmp_path, old):
    (tmp_path / "link").symlink_to(old)
    with pytest.raises(MwpError, match="also an input"):
        write(tmp_path / "link", overwrite=True, inputs=[tmp_path / "missing", old])
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize("fault", [OSError, KeyboardInterrupt])
def test_a_write_that_fails_half_way_loses_nothing(tmp_path, old, fault):
    with pytest.raises(fault), whole_file(old, overwrite=True) as file:
        file.write(b"half")
        raise fault
    assert list(tmp_path.iterdir()) == [old]
    assert old.read_bytes() == b"old"


def test_folders_are_named(tmp_path):
    with pytest.raises(MwpError, match="is a folder"):
        write(tmp_path, overwrite=True)
    with pytest.raises(MwpError, match="there is no folder"):
        write(tmp_path / "missing" / "new")


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write(tmp_path / "pipe")
    assert os.read(reader, 10) == b"new"
    os.close(reader)
