"""Runs the command that TWINOISE names, in an empty folder, as a user would."""

import os
import resource
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.program = Path(os.environ["TWINOISE"]).resolve()
        self.environment = dict(os.environ)
        self.limits: dict[int, int] = {}

    def apply_limits(self) -> None:
        for kind, most in self.limits.items():
            resource.setrlimit(kind, (most, most))

    def execute(self, arguments: list[str]) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [str(self.program), *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            errors="replace",
            timeout=120,
            preexec_fn=self.apply_limits,
            restore_signals=False,  # a file size limit then fails like a full disk
        )

    def files(self) -> dict[str, bytes]:
        found = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.name: path.read_bytes() for path in found}

    def succeeds(self, line: str) -> str:
        result = self.execute(line.split())
        self.assertEqual(result.returncode, 0, f"{line}: {result.stderr}")
        return result.stdout

    def fails(self, line: str, message: str) -> None:
        """It must say why, and change no file."""
        before = self.files()
        result = self.execute(line.split())
        self.assertGreater(result.returncode, 0, line)
        self.assertIn(message, result.stderr, line)
        self.assertEqual(self.files(), before, line)

    def render(self, line: str, extension: str = "r32") -> bytes:
        self.succeeds(f"render {line} -o out.{extension}")
        return (self.folder / f"out.{extension}").read_bytes()

    def floats(self, line: str) -> list[float]:
        return [value for (value,) in struct.iter_unpack("<f", self.render(line))]
