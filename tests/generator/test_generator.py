"""The generator on small kernels, and on damaged copies of the real ones."""

import random
import re
import resource
import unittest

from emit import shader_text, twins
from library import read_library
from sources import read_sources
from text import KernelError


def glsl_of(kernel):
    return twins(read_library({"topic": "// A topic.\n\n" + kernel}))["topic.glsl"]


class GeneratorTest(unittest.TestCase):
    def test_a_template_keeps_its_comment_names_and_loops(self):
        glsl = glsl_of(
            "// Sums.\ntemplate <int N> // 1 3\nTWN_KERNEL Float total(Vec<N> p) {\n"
            "    Float sum = splat(0.0f);\n    TWN_UNROLLED(i, N) { sum += p[i]; }\n"
            "    return sum;\n}\n"
        )
        self.assertIn(
            "// Sums.\nfloat twn_total1(float p) {\n    float sum = 0.0;\n    sum += p;", glsl
        )
        self.assertIn("for (int i = 0; i < 3; ++i) {\n        sum += p[i];\n    }", glsl)

    def test_a_template_without_dimensions_is_refused(self):
        with self.assertRaisesRegex(KernelError, "no list of dimensions"):
            glsl_of("template <int N>\nTWN_KERNEL Float f(Vec<N> p) { return p[X]; }\n")

    def test_damaged_kernels_are_translated_or_refused_but_never_crash(self):
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        chance = random.Random(1)
        sources = read_sources()
        refused = 0
        for _ in range(150):
            topic = chance.choice(sorted(sources))
            tokens = re.findall(r"\w+|.|\n", sources[topic])
            for _ in range(chance.randint(1, 12)):
                at = chance.randrange(len(tokens))
                tokens[at : at + chance.randint(0, 3)] = chance.sample(tokens, chance.randint(0, 2))
            try:
                library = read_library({topic: "".join(tokens)})
                self.assertTrue(twins(library) and shader_text(library))
            except KernelError:
                refused += 1
        self.assertTrue(0 < refused < 150)


if __name__ == "__main__":
    unittest.main()
