"""A picture in memory."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""Rows of pixels, which are blue, green and red unless they are grey."""
