"""Making glibc give back what a picture took, of which it would keep some 70 MB. Elsewhere this does nothing."""

import ctypes
import platform

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
# From malloc.h.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE_BLOCK, _KEPT_FOR_A_THREAD = 4 * 2**20, 2**19


def share_heaps() -> None:
    """Before threads start, or each may get a heap of its own, up to eight for each core."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 2)


def return_large_blocks() -> None:
    """From now on. By itself, glibc raises both thresholds to the largest block that was ever freed."""
    if _glibc:
        _glibc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        _glibc.mallopt(_M_TRIM_THRESHOLD, _KEPT_FOR_A_THREAD)


def return_free_memory() -> None:
    if _glibc:
        _glibc.malloc_trim(0)
