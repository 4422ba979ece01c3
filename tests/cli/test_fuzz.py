"""Random arguments, under caps on memory and time, end in a file or a message."""

import random
import resource

from command import CommandTest

NAMES = "perlin1 simplexGrad4 cellular3 cellularEdge2 warpFractal2 chaosCell3 hash4x3"
OPTIONS = (
    "--scale --origin --slice --range --seed --octaves --lacunarity --gain --fold "
    "--jitter --metric --size --tile --dialect"
)
VALUES = "0 1 2 4 0.5 -1 3x5 1,2 -1e9,2e9 ridged manhattan es300"
ODD_VALUES = "nan -inf 1e999 1e-320 4294967296 0x10 , 1, x -- - {} %s é \udcff"


def arguments(dice: random.Random) -> list[str]:
    def pick(words: str) -> str:
        if dice.random() < 0.15:
            return dice.choice([*ODD_VALUES.split(), "", "9" * 5000])
        return dice.choice(words.split())

    command = dice.choice(["render"] * 6 + ["snippet", "list", "verify"])
    words = [command, pick(NAMES)]
    for option in dice.sample(OPTIONS.split(), dice.randrange(3)):
        words += [option] if option == "--tile" else [option, pick(VALUES)]
    if command == "render":
        words += ["-o", pick("a.png a.r16 a.r32")]
        words += [] if "--size" in words else ["--size", "8"]
    if command == "verify":  # it must stop at its arguments
        words += ["-n", dice.choice(["0", "-1", "nan", "1e99", "9" * 30])]
    return words


class Fuzz(CommandTest):
    def test_arguments(self) -> None:
        self.limits = {resource.RLIMIT_DATA: 4 << 30, resource.RLIMIT_CPU: 10}
        dice = random.Random(1)
        outcomes = set()
        for _ in range(400):
            words = arguments(dice)
            result = self.execute(words)
            good = result.returncode == 0
            outcomes.add(good)
            self.assertGreaterEqual(result.returncode, 0, words)
            self.assertTrue(result.stdout if good else result.stderr, words)
            self.assertNotIn("bad_alloc", result.stderr, words)
            written = list(self.folder.iterdir())
            self.assertEqual(len(written), int(good and words[0] == "render"), words)
            for path in written:
                path.unlink()
        self.assertEqual(outcomes, {True, False})
