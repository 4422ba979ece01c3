"""Writes out a kernel template once for each dimension and noise that its comment lists."""

import itertools
import math
import operator
import re
from typing import Callable, Iterator

from text import KernelError, closing, next_outside, rewrite_brackets

BASES = {"value": "1234", "perlin": "1234", "simplex": "234", "cellular": "234"}
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "*": operator.mul,
    "/": operator.floordiv,
    "-": operator.sub,
    "<<": operator.lshift,
    "==": operator.eq,
    ">": operator.gt,
}


def constant(expression: str) -> int:
    """The value of small integers combined from left to right, with parentheses."""
    inner = re.sub(r"\(([^()]*)\)", lambda group: str(constant(group[1])), expression)
    if not re.fullmatch(r"-?\d{1,2}( (\*|/|-|<<|==|>) [0-9])*", inner):
        raise KernelError(f"not a constant: {expression!r}")
    first, *rest = inner.split()
    value = int(first)
    for symbol, operand in zip(rest[::2], rest[1::2]):
        if symbol == "/" and operand == "0":
            raise KernelError(f"division by zero in {expression!r}")
        value = OPERATORS[symbol](value, int(operand))
    return value


def without_dead_branches(text: str) -> str:
    text = rewrite_brackets(
        text, r"if constexpr \(([^)]*)\) \{", lambda head, body: body if constant(head[1]) else ""
    )
    while choice := re.search(r"\b(\d == \d) \? ", text):
        colon = next_outside(text, choice.end(), ":")
        end = next_outside(text, colon, ",;")
        kept = text[choice.end() : colon] if constant(choice[1]) else text[colon + 1 : end]
        text = text[: choice.start()] + kept.strip() + text[end:]
    return re.sub(r"(?<= )\((\d+)\)", r"\1", text)


def loop(head: re.Match[str], body: str) -> str:
    index, count = head[1], constant(head[2])
    if count <= 0:
        return ""
    if count == 1:
        return re.sub(rf"\b{index}\b", "0", re.sub(rf"\b{index} \+ (\d)", r"\1", body))
    return f"for (int {index} = 0; {index} < {count}; ++{index}) {{\n{body}\n}}"


def with_dimensions(text: str, values: dict[str, str], arrays: set[str]) -> str:
    if values.get("N") == "1":  # a vector of one is a plain number
        text = re.sub(r"(\w+)\[[iX]\]", lambda at: at[0] if at[1] in arrays else at[1], text)
    for name, value in values.items():
        text = re.sub(rf"\b{name}\b", value, text)
    text = re.sub(
        r"(?<=\w)([<\[])(\d( [-*/] \d)+)(?=[>\]])",
        lambda size: size[1] + str(constant(size[2])),
        text,
    )
    text = without_dead_branches(text)
    return rewrite_brackets(text, r"TWN_UNROLLED\((\w+), ([^{\n]*)\) \{", loop)


def with_basis(text: str, basis: str) -> str:
    """Only cellular noise has a shape, so the others lose that parameter."""
    if basis == "cellular":
        text = text.replace("Basis shape", "CellShape shape")
    else:
        text = re.sub(r",\s+(Basis )?shape\b", "", text)
    return re.sub(r"\bbasis(?=\w*[<(])", basis, text.replace("<Basis>", ""))


def with_named_bases(text: str) -> str:
    """basisFractal<3>(p, SimplexBasis{}) becomes simplexFractal<3>(p)."""

    def call(head: re.Match[str], arguments: str) -> str:
        named = re.fullmatch(r"(.*),\s+(\w+)Basis\{\}", arguments, re.DOTALL)
        return f"{named[2].lower()}{head[1]}{named[1]})" if named else f"{head[0]}{arguments})"

    return rewrite_brackets(text, r"\bbasis(\w*<N>\()", call)


def suffixed(text: str, suffix: str) -> str:
    """Puts the dimensions after the name that a template declares."""
    name = re.match(r"struct \w+|[^(]*\w(?=\()", text)
    if not name:
        raise KernelError(f"no name in: {text[:60]!r}")
    return f"{name[0]}<{suffix}>{text[name.end():]}"


def instances(text: str, arrays: set[str]) -> Iterator[str]:
    """Each plain declaration that a declaration stands for."""
    header = re.match(r"template <([^>]*)>(?: +// (.*))?\n", text)
    body = with_named_bases(text[header.end() :] if header else text)
    if "{" not in body:  # a forward declaration
        return
    closing(body, body.index("{"))
    if not header or not header[1]:
        yield with_dimensions(body, {}, arrays)
        return
    if not header[2]:
        raise KernelError(f"no list of dimensions after: {header[0]!r}")
    if "Basis" in header[1]:
        for basis in header[2].split():
            if basis not in BASES:
                raise KernelError(f"unknown noise {basis!r}")
            for n in BASES[basis]:
                yield with_dimensions(with_basis(suffixed(body, n), basis), {"N": n}, arrays)
        return
    names = re.findall(r"int (\w)", header[1])
    lists = [values.split() for values in header[2].split(",")]
    if not re.fullmatch(r"[1-4]([ ,]+[1-4])*", header[2]) or math.prod(map(len, lists)) > 16:
        raise KernelError(f"not a list of dimensions: {header[2]!r}")
    for values in itertools.product(*lists):
        yield with_dimensions(suffixed(body, ", ".join(values)), dict(zip(names, values)), arrays)
