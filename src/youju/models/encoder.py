"""A sentence encoder from a model hub or a folder, run by ONNX Runtime."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from youju.errors import SetupError

UPPER_LAYERS = "upper_layers"  # an output of the graphs that are converted here

_EXTRA = ("huggingface_hub", "onnx", "onnxruntime", "safetensors", "tokenizers")
_POOLS: dict[str, Callable[[Any], Any]] = {
    "mean": lambda states: states.mean(axis=0),
    "max": lambda states: states.max(axis=0),
    "cls": lambda states: states[0],
}


class Encoder:
    """Turns texts into unit vectors that are close when the meanings are. Thread-safe."""

    def __init__(self, folder: Path) -> None:
        """Opens a folder that `load` has prepared."""
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a sentence is too small a job to share out
        options.log_severity_level = 3
        try:
            settings = json.loads((folder / "encoder.json").read_bytes())
            self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
            self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no base but Exception
            raise SetupError(f"{folder}: the encoder cannot be opened; delete it to start afresh ({error})") from error
        self._truncation = Truncation(max_length=settings["max_tokens"])
        self._inputs = [wanted.name for wanted in self._session.get_inputs()]
        self._outputs = [offered.name for offered in self._session.get_outputs()]
        self._pool = _POOLS[settings["pooling"]]
        self.folder = folder
        self.fingerprint: str = settings["fingerprint"]
        self.dimensions = len(self._encode(self._outputs[0], ""))

    @classmethod
    def load(cls, name_or_folder: str, cache: Path) -> Self:
        """The first call fetches and converts the model into `cache`; later ones need no network."""
        if missing := [module for module in _EXTRA if find_spec(module) is None]:
            raise SetupError(f"The encoder needs {', '.join(missing)}: pip install 'youju[encoder]'")
        folder = cache / "encoders" / _folder_name(name_or_folder)
        if not folder.is_dir():
            from youju.models.encoder_files import prepare

            prepare(name_or_folder, folder)
        return cls(folder)

    def encode(self, texts: Sequence[str], *, upper_layers: bool = False) -> NDArray[np.float32]:
        """One row for each text.

        `upper_layers` pools the upper half of the layers, where the graph offers them. That is better to learn from:
        the last layer alone has dropped whatever its own training had no use for.

        Texts are never batched: int8 scales are shared within a batch, so a vector would depend on its neighbours.
        """
        output = UPPER_LAYERS if upper_layers and UPPER_LAYERS in self._outputs else self._outputs[0]
        encode = partial(self._encode, output)
        if len(texts) == 1:
            return encode(texts[0])[np.newaxis]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return np.array(list(pool.map(encode, texts)), np.float32).reshape(len(texts), self.dimensions)

    def _encode(self, output: str, text: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(text, padding=None, truncation=self._truncation).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        outputs: Any = self._session.run([output], {name: given[name] for name in self._inputs})
        vector = self._pool(outputs[0][0])
        return vector / np.linalg.norm(vector)


def _folder_name(name_or_folder: str) -> str:
    """A user's folder is converted again when its files change; a hub's model stays as first fetched."""
    source = Path(name_or_folder)
    identity: object = name_or_folder
    if source.is_dir():
        files = sorted(path for path in source.rglob("*") if path.suffix in (".json", ".onnx", ".safetensors"))
        identity = [(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    readable = re.sub(r"[^\w.-]", "-", source.name)
    return f"{readable}-{hashlib.sha256(repr(identity).encode()).hexdigest()[:12]}"
