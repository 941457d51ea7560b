"""Runs a checker that is written for DMOJ, or one of the comparers, and reports as a CMS checker does.

Usage: run_checker.py INPUT ANSWER OUTPUT SOURCE NAME ARGUMENTS
NAME is a comparer's, or that of a file with a function `check`. ARGUMENTS is a JSON object of keywords for it.
"""

import importlib.util
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from comparers import BY_NAME, lines_of


@dataclass
class CheckerResult:
    passed: bool
    points: float
    feedback: str | None = None
    extended_feedback: str | None = None


def as_text(text: bytes | str, errors: str = "strict") -> str:
    return text.decode(errors=errors) if isinstance(text, bytes) else text


def as_bytes(text: bytes | str) -> bytes:
    return text.encode() if isinstance(text, str) else text


def same_tokens_on_each_line(output: bytes, answer: bytes, **_: object) -> bool:
    def tokens(text: bytes) -> list[list[bytes]]:
        return [line.split() for line in lines_of(as_bytes(text)) if line.strip()]

    return tokens(output) == tokens(answer)


def offer_modules() -> None:
    """Puts in place the parts of DMOJ's own package that checkers import."""
    contents: dict[str, dict[str, object]] = {
        "dmoj": {},
        "dmoj.result": {"CheckerResult": CheckerResult},
        "dmoj.error": {"InternalError": RuntimeError},
        "dmoj.utils": {},
        "dmoj.utils.unicode": {"utf8text": as_text, "utf8bytes": as_bytes},
        "dmoj.checkers": {},
        "dmoj.checkers.standard": {"check": same_tokens_on_each_line},
    }
    for name, members in contents.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(members)
        parent, _, own = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], own, sys.modules[name])


def load_check(name: str) -> Callable[..., Any]:
    offer_modules()
    spec = importlib.util.spec_from_file_location("checker", Path(__file__).parent / name)
    if spec is None or spec.loader is None:
        raise ImportError(f"{name} is not a Python module")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    check: Callable[..., Any] = module.check
    return check


def main() -> None:
    given, answer, output, source = (Path(name).read_bytes() for name in sys.argv[1:5])
    name, keywords = sys.argv[5], json.loads(sys.argv[6])
    if name in BY_NAME:
        compare: Callable[..., float] = BY_NAME[name]  # type: ignore[assignment]
        print(float(compare(output, answer, **keywords)))
        return
    with redirect_stdout(sys.stderr):
        result = load_check(name)(output, answer, judge_input=given, submission_source=source, **keywords)
    if not isinstance(result, CheckerResult):
        print(float(bool(result)))
        return
    worth = keywords["point_value"]
    print(result.points / worth if worth else float(result.passed))
    print(result.feedback or "", result.extended_feedback or "", file=sys.stderr)


main()
