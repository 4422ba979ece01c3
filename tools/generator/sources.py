"""Where the kernels are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Each topic after those that it uses.
TOPICS = """settings bounds math hash ports position lattice value perlin simplex cellular fractal
warp chaos"""


def read_sources() -> dict[str, str]:
    paths = [ROOT / "tools/generator/primitives.glsl"]
    paths += [ROOT / f"include/twinoise/kernels/{topic}.inl" for topic in TOPICS.split()]
    return {path.stem: path.read_text() for path in paths}
