"""Rewrites one plain C++ kernel declaration as GLSL, keeping its names and comments."""

import re

from text import KernelError, closing, next_outside, rewrite_brackets, split_arguments

SCALARS = {"": "float", "i": "int", "u": "uint"}
WORDS = {
    "Float": "float",
    "Int": "int",
    "Uint": "uint",
    "Mask": "bool",
    "Fold": "int",
    "Metric": "int",
    "toFloat": "float",
    "minimum": "min",
    "maximum": "max",
    "X": "0",
    "Y": "1",
    "Z": "2",
    "W": "3",
}


def in_code(pattern: str, replacement: str, text: str) -> str:
    """re.sub outside comments."""
    return re.sub(
        rf"{pattern}|//.*", lambda at: at[0] if at[0][:2] == "//" else at.expand(replacement), text
    )


def vector_type(match: re.Match[str]) -> str:
    kind = match[1].lower()
    return SCALARS[kind] if match[2] == "1" else f"{kind}vec{match[2]}"


def without_lane_calls(text: str) -> str:
    """With one lane, splat(x) and anyLane(x) are x, and choose() is ?:."""
    for call in reversed(list(re.finditer(r"\b(splat|anyLane|choose)\(", text))):
        end = closing(text, call.end() - 1)
        value = text[call.end() : end]
        if call[1] == "choose":
            parts = split_arguments(value)
            if len(parts) != 3:
                raise KernelError(f"choose takes three arguments: {value!r}")
            value = f"{parts[0]} ? {parts[1]} : {parts[2]}"
        before, after = text[: call.start()], text[end + 1 :]
        alone = re.search(r"([(,{;]| \^?=)\s*$", before) and re.match(r"[),;}]", after)
        simple = next_outside(value, 0, " ") == len(value)
        text = before + (value if alone or simple else f"({value})") + after
    return text


def filled(head: re.Match[str], value: str) -> str:
    size = head[1][-1]
    return f"{head[1]}({', '.join([value] * int(size))})" if size.isdigit() else value


def constructed(head: re.Match[str], arguments: str) -> str:
    return f"{head[1]}({arguments.strip()})" if arguments else f"default{head[1]}()"


def to_glsl(text: str, arrays: set[str]) -> str:
    text = re.sub(r"TWN_(KERNEL|PUBLIC|RARE) |scalar::", "", text)
    text = re.sub(r"\b([IUiu]?)[Vv]ec<(\d)>", vector_type, text)
    text = re.sub(r"(?<=\w)<(\d)>", r"\1", text)
    text = re.sub(r"(?<=\w)<(\d), (\d)>", r"\1x\2", text)
    text = re.sub(r"(pickOf\d+)<(\w+)>\(", r"\1(\2, ", text)
    text = re.sub(
        r"(\w+|[)\]])\[([XYZW])\]",
        lambda at: at[0] if at[1] in arrays else f"{at[1]}.{at[2].lower()}",
        text,
    )
    text = without_lane_calls(text)
    text = rewrite_brackets(text, r"filled<(\w+)>\(", filled)
    text = rewrite_brackets(text, r"(\w+)\{", constructed)
    text = rewrite_brackets(text, r"floorToInt\(", lambda _, x: f"int(floor({x}))")
    for word, replacement in WORDS.items():
        text = in_code(rf"\b{word}\b", replacement, text)
    return in_code(r"(\d\.\d*|\de-?\d+)f\b", r"\1", text)


def enum_constants(text: str) -> str:
    names = re.findall(r"\w+", text.partition("{")[2])
    return "\n".join(f"const int {name} = {value};" for value, name in enumerate(names))


def split_defaults(text: str) -> list[str]:
    """A struct, and if its members have defaults, the function that returns them."""
    values = re.findall(r"\w = ([^;]*);", text)
    name = re.match(r"struct (\w+)", text)
    if not values or not name:
        return [text]
    maker = f"{name[1]} default{name[1]}() {{\nreturn {name[1]}({', '.join(values)});\n}}"
    return [re.sub(r" = [^;]*; *", "; ", text), maker]


def overloads(text: str) -> list[str]:
    """Short forms of a public function: with a vector for its position, and with no shape."""
    head = re.match(r"(\w+) (\w+)\(([^)]*)\)", text)
    if not head or head[2].startswith("position"):
        return []
    parameters = [tuple(part.split()) for part in split_arguments(head[3])]
    if any(len(parameter) != 2 for parameter in parameters):
        raise KernelError(f"parameters need a type and a name: {head[3]!r}")
    forms = [[(" ".join(parameter), parameter[1]) for parameter in parameters]]
    if position := re.match(r"Position(\d) p\b", head[3]):
        vector = "float" if position[1] == "1" else f"vec{position[1]}"
        forms.append([(f"{vector} p", f"position{position[1]}(p)")] + forms[0][1:])
    if head[3].endswith("CellShape shape"):
        forms += [form[:-1] + [("", "defaultCellShape()")] for form in forms]
    return [
        f"{head[1]} {head[2]}({', '.join(declared for declared, _ in form if declared)}) {{\n"
        f"return {head[2]}({', '.join(passed for _, passed in form)});\n}}"
        for form in forms[1:]
    ]
