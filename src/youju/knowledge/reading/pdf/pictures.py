"""Whether a page of pictures is blank, or looks like writing."""

from contextlib import closing

import numpy as np
import pypdfium2 as pdfium

_PIXELS = 600
_CONTRAST = 50
_EDGES_IN_A_ROW_OF_WRITING = 12


def ink_of(page: pdfium.PdfPage) -> float | None:
    """The share of rows of pixels that cross writing, or None for a blank page."""
    with closing(page.render(scale=_PIXELS / max(*page.get_size(), 1), grayscale=True)) as bitmap:  # pyright: ignore[reportArgumentType]
        pixels = bitmap.to_numpy().astype(np.int16)
    ink = np.abs(pixels - np.median(pixels)) > _CONTRAST
    edges = np.count_nonzero(ink[:, 1:] != ink[:, :-1], axis=1)
    return float(np.mean(edges >= _EDGES_IN_A_ROW_OF_WRITING)) if np.any(edges >= 6) else None
