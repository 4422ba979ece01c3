"""Reads the kernels into named blocks of GLSL that know what they need."""

import re
from dataclasses import dataclass, field
from typing import Iterator

from instantiate import instances
from text import KernelError, depths, laid_out
from translate import enum_constants, in_code, overloads, split_defaults, to_glsl

# A function, a constant or a struct at the start of a line, perhaps for one kind of dialect.
DECLARED = re.compile(r"^(?:@\w+ )?(?:struct (\w+)|(?:const |uniform )?\w+ (\w+)(?=[(;]| =))", re.M)


@dataclass(eq=False)
class Block:
    """All declarations of one name."""

    topic: str
    comment: str
    code: str
    public: bool = False
    names: list[str] = field(default_factory=list)
    needs: list["Block"] = field(default_factory=list)


@dataclass
class Library:
    """The blocks, each after those that it needs, and each topic's opening comment."""

    blocks: list[Block]
    topics: dict[str, str]


def paragraphs(source: str) -> Iterator[tuple[str, str]]:
    """The comment and the code of each run of lines between blank ones, outside brackets."""
    gaps = [at for at, _, depth in depths(source) if depth == 0 and source.startswith("\n\n", at)]
    for start, end in zip([0] + gaps, gaps + [len(source)]):
        text = source[start:end].strip("\n") + "\n"
        code = re.sub(r"\A(//.*\n)*", "", text)
        yield text[: len(text) - len(code)], code.strip()


def kernel_declarations(code: str, arrays: set[str]) -> Iterator[str]:
    if code.startswith("enum "):
        yield enum_constants(code)
        return
    for instance in instances(code, arrays):
        glsl = to_glsl(instance, arrays)
        yield from split_defaults(glsl)
        if "TWN_PUBLIC" in instance:
            yield from overloads(glsl)


def declared_names(code: str) -> list[str]:
    head = code if code.startswith(("@", "const ")) else code.partition("\n")[0]
    names = [struct or other for struct, other in DECLARED.findall(head)]
    if not names:
        raise KernelError(f"declares nothing: {code[:60]!r}")
    return names


def collect(sources: dict[str, str]) -> Library:
    arrays = set(re.findall(r"^ +[\w<>]+ (\w+)\[[^\]]*\];", "".join(sources.values()), re.M))
    arrays.discard("return")
    blocks: dict[str, Block] = {}
    topics = {}
    for topic, source in sources.items():
        (topics[topic], _), *rest = paragraphs(source)
        for comment, code in rest:
            is_glsl = topic == "primitives"
            for glsl in [code] if is_glsl else kernel_declarations(code, arrays):
                names = declared_names(glsl)
                if names[0] in blocks:
                    blocks[names[0]].code += "\n\n" + glsl
                    continue
                is_default = names[0].startswith("default")
                blocks[names[0]] = Block(
                    topic,
                    "// The defaults.\n" if is_default else comment,
                    glsl,
                    is_default or "TWN_PUBLIC" in code,
                    names,
                )
    return Library(list(blocks.values()), topics)


def finished(declaration: str) -> str:
    """NVIDIA's OpenGL ES converts numbers at the default precision, whatever the operand's is."""
    if not re.search(r"\bfloat\(|int\(floor", declaration):
        return laid_out(declaration)
    text = laid_out(declaration.replace("{", "{\n// precision\n", 1))
    return text.replace("    // precision", "@es     precision highp float; precision highp int;")


def read_library(sources: dict[str, str]) -> Library:
    """`sources` maps each topic to its text, in an order in which C++ could include them."""
    library = collect(sources)
    owners = {name: block for block in library.blocks for name in block.names}
    for block in library.blocks:
        # A function's name is prefixed only where it is called, so a variable may share it.
        for name in sorted(set(re.findall(r"\w+", block.code)) & owners.keys()):
            is_function = re.search(rf"^(@\w+ )?\w+ (twn_)?{name}\(", owners[name].code, re.M)
            use = rf"(?<![.\w]){name}" + (r"(?=\()" if is_function else r"\b")
            prefixed = in_code(use, f"twn_{name}", block.code)
            if prefixed != block.code and owners[name] is not block:
                block.needs.append(owners[name])
            block.code = prefixed
        if block.topic != "primitives":
            block.code = "\n".join(
                map(finished, re.split(r"(?<=\n\})\n\n|(?<=; \})\n\n", block.code))
            )
    return library
