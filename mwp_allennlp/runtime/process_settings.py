"""Settings for a process that only runs bundles. They are for `mwp` and its workers, never for a caller's program."""

import atexit
import gc
import os

_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def tune_process() -> None:
    """Call it before numpy is imported."""
    # The arrays are small, so a pool of threads would only take time to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Nearly all garbage is freed by its reference count. The collector mostly walks modules, and again at exit.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
