"""What the pilot learns from run to run."""

import weakref

from hullcast._native import checked, lib


class Memory:
    def __init__(self, handle: int | None = None) -> None:
        """Takes over what Files.open_memory gave. Without that, it knows nothing."""
        self.handle = handle or checked(lib.hc_evidence_create)
        weakref.finalize(self, lib.hc_evidence_destroy, self.handle)

    def set_curiosity(self, share: float) -> None:
        lib.hc_evidence_set_curiosity(self.handle, share)
