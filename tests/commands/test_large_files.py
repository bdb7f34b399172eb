"""`mwp solve` and `mwp check` on a file that workers share."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from mwp_allennlp.commands.main import main
from mwp_allennlp.runtime import batches, workers

needs_proc = pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="finds the workers in /proc")


def write_problems(path, count):
    """Mostly bare maths, which is quick, in lengths that are not in order."""
    rows = [{"id": n, "text": f"What is {7 ** (n % 9)} + {n}?", "answer": n + 1} for n in range(count)]
    for n in range(0, count, 40):
        rows[n]["text"] = f"Ana has {n + 20} shells and gives 13 to her brother. How many does she have left?"
    lines = [*map(json.dumps, rows), "{", '{"id": 1.10, "text": 5}']
    path.write_text("\n".join(lines))
    return str(path)


@pytest.fixture
def worker_counts(monkeypatch):
    counts, share = [], workers.map_in_workers
    monkeypatch.setattr(batches, "_usable_cores", lambda: 8)
    monkeypatch.setattr(workers, "map_in_workers", lambda *given: counts.append(given[-1]) or share(*given))
    return counts


@pytest.mark.parametrize("command", [["solve", "--input"], ["check"]])
def test_two_workers_print_what_one_process_does(command, tmp_path):
    arguments = [sys.executable, "-m", "mwp_allennlp", *command, write_problems(tmp_path / "a.jsonl", 270), "--json"]
    alone, shared = (subprocess.run([*arguments, "--jobs", jobs], capture_output=True, text=True) for jobs in "12")
    assert (shared.returncode, shared.stderr) == (alone.returncode, alone.stderr)
    for ours, theirs in zip(shared.stdout.splitlines(), alone.stdout.splitlines(), strict=True):
        assert ours == theirs
    records = [json.loads(line) for line in alone.stdout.splitlines()]
    assert [record["id"] for record in records[:270]] == list(range(270))
    assert records[40]["solutions"] == [["47"]] and records[262]["solutions"] == [["269"]]


@pytest.mark.parametrize(("rows", "options", "counts"), [(3, [], []), (120, [], [2]), (120, ["--jobs", "1"], [])])
def test_only_a_large_file_gets_two_workers_by_default(rows, options, counts, tmp_path, worker_counts):
    main(["solve", "--input", write_problems(tmp_path / "a.jsonl", rows), *options])
    assert worker_counts == counts


def test_a_bad_model_gets_its_own_error_from_a_worker(tmp_path, capsys):
    problems = write_problems(tmp_path / "a.jsonl", 120)
    assert main(["solve", "--input", problems, "--jobs", "2", "--model", problems]) == 1
    assert capsys.readouterr().err == f"mwp: error: {problems} is not a model bundle\n"


def test_a_script_needs_no_main_guard(tmp_path):
    problems, script = write_problems(tmp_path / "a.jsonl", 120), tmp_path / "script.py"
    script.write_text(
        "import mwp_allennlp\n"
        "from mwp_allennlp.commands.main import main\n"
        "print(len(list(mwp_allennlp.solve_all(['What is 2 + 3?'] * 120))))\n"
        f"main(['solve', '--input', {problems!r}, '--jobs', '2', '--output', 'out.jsonl'])\n"
    )
    printed = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert printed.stdout == "120\n" and len((tmp_path / "out.jsonl").read_text().splitlines()) == 122


@pytest.fixture
def start(tmp_path):
    """Starts a long run, and gives its process and the ids of its workers."""
    started = []

    def run(*options):
        problems = write_problems(tmp_path / "a.jsonl", 20_000)
        command = [sys.executable, "-m", "mwp_allennlp", "solve", "--input", problems, "--jobs", "2", *options]
        process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits SIG_IGN
        )
        started.append(process)
        while len(children := children_of(process.pid)) < 2:
            assert process.poll() is None
            time.sleep(0.05)
        return process, children

    yield run
    for process in started:
        process.kill()
        process.communicate()


def children_of(parent):
    found = []
    for status in Path("/proc").glob("[0-9]*/status"):
        try:
            found += [int(status.parent.name)] * (f"\nPPid:\t{parent}\n" in status.read_text())
        except OSError:  # it has ended
            continue
    return found


@needs_proc
@pytest.mark.parametrize(
    ("stop", "status", "message"),
    [
        (lambda parent, _: os.killpg(parent, signal.SIGINT), 130, ""),
        (lambda parent, _: os.kill(parent, signal.SIGTERM), 143, ""),
        (
            lambda _, children: os.kill(children[0], signal.SIGKILL),
            1,
            "mwp: error: a worker process died, perhaps for lack of memory; --jobs 1 does without workers\n",
        ),
    ],
    ids=["Ctrl-C", "terminated", "a worker dies"],
)
def test_a_run_that_is_cut_short_keeps_the_old_output(stop, status, message, start, tmp_path):
    output = tmp_path / "out.jsonl"
    output.write_text("old")
    process, children = start("--output", str(output), "--overwrite")
    stop(process.pid, children)
    # The workers share standard error, so its end shows that they are gone too.
    assert (process.communicate(timeout=60), process.returncode) == (("", message), status)
    assert output.read_text() == "old" and sorted(os.listdir(tmp_path)) == ["a.jsonl", "out.jsonl"]


@needs_proc
def test_a_closed_pipe_ends_the_run_quietly(start):
    process, _ = start("--json")
    process.stdout.close()
    assert (process.communicate(timeout=60)[1], process.returncode) == ("", 141)


@needs_proc
def test_workers_do_not_outlive_a_parent_that_is_killed(start):
    process, _ = start("--json")
    process.kill()
    assert process.communicate(timeout=60)[1] == ""
