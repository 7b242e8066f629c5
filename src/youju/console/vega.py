"""Vega's scripts for the page, from the Vega project's own package, so that a browser needs no CDN.

Bundling them takes seconds and over a hundred megabytes. A child process does it, once, when a chart is first drawn.
"""

import gzip
from importlib.metadata import distribution, version
from pathlib import Path

import numpy as np

from youju.understand.cache import Arrays, learnt

_PACKAGE = "vl-convert-python"


def gzipped_script(cache: Path) -> bytes:
    """A JavaScript module whose default export is Vega-Embed."""
    return learnt(cache, vega_script, version(_PACKAGE))["gzipped"].tobytes()


def vega_script(release: str) -> Arrays:
    import vl_convert

    licence = distribution(_PACKAGE).read_text("licenses/LICENSE")
    credit = (
        "Vega, Vega-Lite and Vega-Embed, (c) University of Washington Interactive Data Lab, BSD-3-Clause, with their"
        f" dependencies.\nBundled by {_PACKAGE} {release}:\n\n{licence}"
    )
    script = f"/*! {credit} */\n{vl_convert.javascript_bundle('export default vegaEmbed')}"
    return {"gzipped": np.frombuffer(gzip.compress(script.encode()), np.uint8)}
