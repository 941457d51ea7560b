"""profile_python.py SCRIPT ...: runs a solution, and notes in a file where it is every few milliseconds."""

from __future__ import annotations

import faulthandler
import os
import resource
import runpy
import signal
import sys
from collections import deque
from types import FrameType

LARGE = 1000
log = os.open("judge-samples", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
large_names: set[str] = set()
# PyPy's faulthandler knows only a function's first line.
DUMPS_LINES = sys.implementation.name == "cpython"


def outline(value: object) -> object:
    """Enough of a value to tell that it has changed."""
    if isinstance(value, (list, tuple)) and len(value) <= 50:
        return tuple(hash(item) if isinstance(item, (int, float, str)) else id(item) for item in value)
    if isinstance(value, (int, float, str)):
        return hash(value)
    if isinstance(value, (list, tuple, set, dict, deque, bytes, bytearray)):
        return len(value)
    if type(value).__module__ == "__main__":
        return tuple(hash(field) for field in getattr(value, "__dict__", {}).values() if isinstance(field, (int, str)))
    return id(value)


def note_state(_signal: int, _frame: FrameType | None) -> None:
    """Python runs this only between some instructions, so the line itself comes from faulthandler."""
    state = []
    lines = []
    for innermost in sys._current_frames().values():
        frame: FrameType | None = innermost
        if not DUMPS_LINES:
            lines.append("Stack (most recent call first):\n")
        for _ in range(20):
            if frame is None:
                break
            if frame.f_globals.get("__file__") == sys.argv[0]:
                if not DUMPS_LINES:
                    lines.append(f'  File "{sys.argv[0]}", line {frame.f_lineno} in {frame.f_code.co_name}\n')
                for name, value in [*frame.f_globals.items(), *frame.f_locals.items()]:
                    state.append(outline(value))
                    if isinstance(value, (list, str)) and len(value) >= LARGE and name not in large_names:
                        large_names.add(name)
                        lines.append(f"large {name} {type(value).__name__}\n")
            frame = frame.f_back
    lines.append(f"state {hash(tuple(state))} {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss}\n")
    os.write(log, "".join(lines).encode())


del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
signal.signal(signal.SIGPROF, note_state)
signal.signal(signal.SIGALRM, note_state)  # for a program that is waiting, or whose work is in a thread
if DUMPS_LINES:
    faulthandler.register(signal.SIGPROF, log, all_threads=False, chain=True)
    faulthandler.register(signal.SIGALRM, log, all_threads=False, chain=True)
signal.setitimer(signal.ITIMER_PROF, 0.005, 0.005)
signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05)
runpy.run_path(sys.argv[0], run_name="__main__")
