"""How numba kernels are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function, **options: Any) -> Function:
    """Compile on first call, without the GIL, and keep the machine code on disk."""
    compiled = numba.njit(function, nogil=True, error_model="numpy", **options)
    with suppress(RuntimeError):  # No folder is writable: compile in every process instead.
        compiled.enable_caching()
    return cast(Function, compiled)


def vector_kernel(function: Function) -> Function:
    """Compile a kernel whose sums may be reordered for SIMD. Infinities stay safe."""
    return kernel(function, fastmath={"reassoc", "contract", "nsz", "arcp"})


def small_kernel(function: Function) -> Function:
    """Compile a kernel that makes no array. Calling it then counts no references to arrays."""
    return kernel(function, _nrt=False)
