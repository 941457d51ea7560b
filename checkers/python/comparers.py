"""Comparers that DMOJ and UOJ name, and that cannot work in one pass as the built-in one does.

Each takes the output and the answer, and gives the share of the test's points that the output earns.
"""

from collections.abc import Sequence


def lines_of(text: bytes) -> list[bytes]:
    return [line for line in text.replace(b"\r", b"\n").split(b"\n") if line]


def in_any_order(output: bytes, answer: bytes, split_on: str = "lines", **_: object) -> float:
    def parts(text: bytes) -> list[list[bytes]]:
        return sorted(part.split() for part in (lines_of(text) if split_on == "lines" else text.split()))

    return parts(output) == parts(answer)


def tokens_in_any_order(output: bytes, answer: bytes, **_: object) -> float:
    return in_any_order(output, answer, "whitespace")


def same_letters(output: bytes, answer: bytes, **_: object) -> float:
    return sorted(b"".join(output.lower().split())) == sorted(b"".join(answer.lower().split()))


def line_ends_stripped(output: bytes, answer: bytes, filter_new_line: bool = False, **_: object) -> float:
    def lines(text: bytes) -> list[bytes]:
        found = lines_of(text) if filter_new_line else text.replace(b"\r", b"\n").split(b"\n")
        return [line.rstrip() for line in found]

    return lines(output) == lines(answer)


def weighted_lines(
    output: bytes,
    answer: bytes,
    point_distribution: Sequence[float] = (1,),
    filler_lines_required: bool = True,
    **_: object,
) -> float:
    printed, wanted = lines_of(output), lines_of(answer)
    if len(wanted) != len(point_distribution):
        raise ValueError("point_distribution needs one number for each line of the answer")
    if filler_lines_required and len(printed) != len(wanted):
        return 0
    earned = sum(weight for a, b, weight in zip(printed, wanted, point_distribution, strict=False) if a == b)
    return earned / sum(point_distribution)


def counted_lines(output: bytes, answer: bytes, **_: object) -> float:
    printed, wanted = lines_of(output), lines_of(answer)
    if len(printed) > len(wanted) or not wanted:
        return len(printed) <= len(wanted)
    return sum(a.strip() == b.strip() for a, b in zip(printed, wanted, strict=False)) / len(wanted)


BY_NAME = {
    "easy": same_letters,
    "linecount": counted_lines,
    "linematches": weighted_lines,
    "rstripped": line_ends_stripped,
    "sorted": in_any_order,
    "unordered": tokens_in_any_order,
}
