"""Writing a file all at once."""

import os
import tempfile
from pathlib import Path


def write_whole(path: str | os.PathLike[str], content: bytes) -> None:
    """Replaces the file, or raises and leaves it as it was."""
    target = Path(path).resolve()
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".hullcast-") as folder:
        draft = Path(folder, "draft")
        draft.write_bytes(content)
        draft.replace(target)
