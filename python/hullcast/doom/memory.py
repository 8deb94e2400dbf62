"""What the pilot learns from run to run."""

import weakref
from ctypes import c_float

from hullcast._native import P, checked, declare, lib

declare("hc_evidence_create", P, P)
declare("hc_evidence_destroy", None, P)
declare("hc_evidence_set_curiosity", None, P, c_float)


class Memory:
    def __init__(self, handle: int | None = None) -> None:
        """Takes over what Files.open_memory gave. Without that, it knows nothing."""
        self.handle = handle or checked(lib.hc_evidence_create)
        weakref.finalize(self, lib.hc_evidence_destroy, self.handle)

    def set_curiosity(self, share: float) -> None:
        lib.hc_evidence_set_curiosity(self.handle, share)
