"""A picture in, cards out."""

import numpy as np
from numpy.typing import NDArray

from recognizer.scan import Scan


class Recognizer:
    """Reads playing cards of any deck. One instance may serve many threads."""

    def scan(self, picture: NDArray[np.uint8], *, quick: bool = False) -> Scan:
        """Find the cards in a BGR picture; `quick` trades small cards for speed, for video."""
        raise NotImplementedError("The models are not trained yet.")
