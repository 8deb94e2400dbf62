"""What the pilot learns, in the file that `hullcast run --memory` keeps."""

import weakref
from pathlib import Path

from hullcast._native import checked, lib
from hullcast.doom._native import MAX_MEMORY_BYTES, text_from
from hullcast.files import write_whole


class Memory:
    def __init__(self, path: Path | None = None) -> None:
        """With no such file, it knows nothing."""
        if path and path.exists():
            with path.open("rb") as file:
                content = file.read(MAX_MEMORY_BYTES + 1)
            self.handle = checked(lib.hc_evidence_read, content, len(content), source=str(path))
        else:
            self.handle = checked(lib.hc_evidence_create)
        weakref.finalize(self, lib.hc_evidence_destroy, self.handle)

    def set_curiosity(self, share: float) -> None:
        lib.hc_evidence_set_curiosity(self.handle, share)

    def save(self, path: Path) -> None:
        write_whole(path, text_from(lib.hc_evidence_write, self.handle).encode())
