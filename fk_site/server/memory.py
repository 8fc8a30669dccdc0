"""Keeping a long-running process small."""

import ctypes
import gc
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE = 2 * 1024 * 1024


def settle() -> None:
    """Call once everything is imported."""
    gc.freeze()  # What is loaded stays loaded, so no request should pause to search it for rubbish.
    if platform.libc_ver()[0] == "glibc":
        # Left to adapt, glibc keeps the 19 MB that checking a password takes, in every thread.
        for threshold in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(threshold, _LARGE)
