"""Marks for the tests that need more than Python."""

import os
import shutil
from importlib import metadata

import pytest

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
needs_jdk = pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
needs_xmage = pytest.mark.skipif(not os.environ.get("XMAGE_HOME"), reason="needs XMage: set XMAGE_HOME")
needs_argentum = pytest.mark.skipif(
    not os.environ.get("ARGENTUM_HOME"), reason="needs Argentum: set ARGENTUM_HOME"
)
# `import phase` would not tell: without the package, it finds the folder tests/phase.
needs_phase = pytest.mark.skipif(
    not any(metadata.distributions(name="phase-python")), reason="needs the phase extra"
)
