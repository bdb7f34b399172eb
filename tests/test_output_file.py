import os
import signal
import stat
import subprocess
import sys

import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.output_file import whole_file, whole_files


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


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_the_partial_file_has_the_old_files_mode_from_the_start(tmp_path, old, mode):
    old.chmod(mode)
    with whole_file(old, overwrite=True):
        assert [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()] == [mode, mode]


def write_in_another_process(old, before, during):
    script = (
        "import os, resource, signal, sys; from mwp_allennlp.output_file import whole_file\n"
        f"{before}\nwith whole_file(sys.argv[1], True) as file: file.write(b'new'); {during}"
    )
    return subprocess.run([sys.executable, "-c", script, old], capture_output=True, text=True)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_partial_file(tmp_path, old, number):
    default = f"signal.signal({number:d}, signal.SIG_DFL)"
    result = write_in_another_process(old, default, f"signal.raise_signal({number:d})")
    assert (result.returncode, result.stderr) == (128 + number, "")
    assert list(tmp_path.iterdir()) == [old] and old.read_bytes() == b"old"


def test_a_run_under_nohup_goes_on(old):
    write_in_another_process(old, "signal.signal(signal.SIGHUP, signal.SIG_IGN)", "signal.raise_signal(signal.SIGHUP)")
    assert old.read_bytes() == b"new"


def test_a_write_with_no_room_names_the_file(tmp_path, old):
    result = write_in_another_process(old, "resource.setrlimit(resource.RLIMIT_FSIZE, (2, 2))", "pass")
    assert f"File too large: '{old}'" in result.stderr
    assert list(tmp_path.iterdir()) == [old] and old.read_bytes() == b"old"


def test_two_outputs_cannot_be_one_file(tmp_path, old):
    (tmp_path / "link").symlink_to(old)
    with pytest.raises(MwpError, match="are the same"), whole_files([old, tmp_path / "link"], overwrite=True):
        pass


def test_no_file_is_named_for_standard_output():
    with pytest.raises(MwpError, match="standard output"):
        write("-")
