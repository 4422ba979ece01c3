"""Generates the GLSL twins and the snippet text from the C++ kernels."""

import argparse
import sys
from pathlib import Path

from emit import shader_text, twins
from library import read_library
from sources import ROOT, read_sources
from text import KernelError


def outputs() -> dict[Path, str]:
    library = read_library(read_sources())
    files = {ROOT / "shaders/twinoise" / name: text for name, text in twins(library).items()}
    files[ROOT / "include/twinoise/detail/shader_text.inl"] = shader_text(library)
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if stale")
    check = parser.parse_args().check
    try:
        files = outputs()
    except KernelError as error:
        sys.exit(f"generator: {error}")
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    if check and stale:
        sys.exit("stale; run tools/generate:\n" + "\n".join(map(str, stale)))
    for path in stale:
        path.write_text(files[path])


main()
