"""Bracket-aware operations on source text."""

import re
from typing import Callable, Iterator

OPENERS = "([{"
CLOSERS = ")]}"
COLUMNS = 100


class KernelError(Exception):
    """A kernel leaves the subset that the generator understands."""


def depths(text: str, start: int = 0) -> Iterator[tuple[int, str, int]]:
    """Each position from `start`, with its character and the bracket depth after it."""
    depth = 0
    in_comment = False
    for at in range(start, len(text)):
        char = text[at]
        in_comment = char != "\n" and (in_comment or text.startswith("//", at))
        if not in_comment:
            depth += (char in OPENERS) - (char in CLOSERS)
            yield at, char, depth


def closing(text: str, opener: int) -> int:
    """The position of the bracket that closes the one at `opener`."""
    for at, _, depth in depths(text, opener):
        if depth == 0:
            return at
    raise KernelError(f"unclosed bracket in: {text[opener:opener + 60]!r}")


def next_outside(text: str, start: int, stops: str) -> int:
    """The first of `stops` outside brackets, or else the end of the enclosing bracket."""
    for at, char, depth in depths(text, start):
        if depth < 0 or (depth == 0 and char in stops):
            return at
    return len(text)


def split_arguments(text: str) -> list[str]:
    arguments = []
    start = 0
    while start < len(text):
        end = next_outside(text, start, ",")
        arguments.append(text[start:end].strip())
        start = end + 1
    return arguments


def rewrite_brackets(text: str, pattern: str, rewrite: Callable[[re.Match[str], str], str]) -> str:
    """Replaces each match that ends in an opening bracket, and all up to its closing one."""
    for match in reversed(list(re.finditer(pattern, text))):  # inner brackets come first
        end = closing(text, match.end() - 1)
        text = text[: match.start()] + rewrite(match, text[match.end() : end]) + text[end + 1 :]
    return text


def unwrapped(text: str) -> list[str]:
    """One statement a line, with no indentation."""
    lines: list[str] = []
    for line in (line.strip() for line in text.split("\n")):
        if lines and "//" not in lines[-1] and not lines[-1].endswith((";", "{", "}")):
            lines[-1] += " " + line
        elif line:
            lines.append(line)
    return [re.sub(" +", " ", line).replace("( ", "(") for line in lines]


def wrapped(line: str, indent: str, continuation: str) -> list[str]:
    """A statement broken after its shallowest commas and operators, to fit the columns."""
    room = COLUMNS - len(indent)
    if len(line) <= room or line.startswith("//"):
        return [indent + line]
    breaks = [
        (-depth, at)
        for at, char, depth in depths(line)
        if room // 3 < at < room and char in ",?:&|=" and line[at + 1 : at + 2] == " "
    ]
    if not breaks:
        return [indent + line]
    at = max(breaks)[1] + 1
    return [indent + line[:at]] + wrapped(line[at + 1 :], continuation, continuation)


def laid_out(text: str) -> str:
    """Indents and wraps a declaration. One that is a single short statement stays on its line."""
    text = re.sub(r"\{ ([^{}\n]*;) \}", r"{\n\1\n}", text)
    lines = unwrapped(text)
    if len(lines) == 3 and lines[2] == "}" and len(" ".join(lines)) <= COLUMNS and "//" not in text:
        return " ".join(lines)
    result = []
    depth = 0
    for line in lines:
        depth -= line.startswith("}")
        result += wrapped(line, "    " * depth, "    " * (depth + 2))
        depth += line.split(" //")[0].endswith("{")
    return "\n".join(result)
