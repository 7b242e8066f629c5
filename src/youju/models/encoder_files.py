"""From a published sentence-transformers model to the three files that `Encoder` runs on."""

import hashlib
import json
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import HfApi, constants, hf_hub_download

from youju.errors import SetupError
from youju.files import read_text

# Smallest first. The quantised ones run on any CPU, whatever their names say.
_PUBLISHED_ONNX = ("onnx/model_quint8_avx2.onnx", "onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_POOLINGS = {"mean_tokens": "mean", "mean_sqrt_len_tokens": "mean", "max_tokens": "max", "cls_token": "cls"}
_PLAIN_MODULES = {"Transformer", "Pooling", "Normalize"}

Find = Callable[[str], Path | None]


def prepare(name_or_folder: str, target: Path) -> None:
    """Fills `target` with model.onnx, tokenizer.json and encoder.json, or leaves it absent."""
    find = _in_folder(Path(name_or_folder)) if Path(name_or_folder).is_dir() else _on_hub(name_or_folder)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            _write(find, draft)
            draft.rename(target)
    except SetupError as error:
        raise SetupError(f"Encoder {name_or_folder}: {error}") from error
    except OSError as error:
        if not target.is_dir():  # else another process finished first
            raise SetupError(f"{target.parent}: cannot keep the encoder here: {error.strerror}") from error


def _in_folder(folder: Path) -> Find:
    return lambda file: folder / file if (folder / file).is_file() else None


def _on_hub(name: str) -> Find:
    if not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", name):
        raise SetupError(f"Encoder {name}: no such folder, and not a model's name on a hub")

    def ask(call: Callable[..., Any], *arguments: str) -> Any:
        try:
            return call(name, *arguments)
        except Exception as error:  # the client passes on its HTTP library's errors, which differ by version
            cause = str(error).strip().partition("\n")[0] or type(error).__name__
            raise SetupError(
                f"cannot get {name} from {constants.ENDPOINT} ({cause}). "
                "Check the name, set HF_ENDPOINT to a mirror, or download the model and name its folder."
            ) from error

    files = ask(HfApi().list_repo_files)
    return lambda file: Path(ask(hf_hub_download, file)) if file in files else None


def _json(find: Find, file: str) -> Any:
    path = find(file)
    try:
        return json.loads(read_text(path)) if path else {}
    except ValueError as error:
        raise SetupError(f"{file} is not JSON: {error}") from error


def _pooling(find: Find) -> str:
    modules = {module["type"].rpartition(".")[2] for module in _json(find, "modules.json")}
    if extra := modules - _PLAIN_MODULES:
        raise SetupError(f"its {', '.join(sorted(extra))} layer is not supported")
    config = _json(find, "1_Pooling/config.json")
    flags: list[str] = [
        key.removeprefix("pooling_mode_") for key, on in config.items() if on is True and "mode_" in key
    ]
    mode = "+".join(_POOLINGS.get(flag, flag) for flag in flags) or config.get("pooling_mode", "mean")
    if mode not in _POOLINGS.values():
        raise SetupError(f"its pooling ({mode}) is not supported; mean, max and cls are")
    return mode


def _write(find: Find, folder: Path) -> None:
    pooling = _pooling(find)
    config = _json(find, "config.json")
    if not (tokenizer := find("tokenizer.json")):
        raise SetupError("it has no tokenizer.json")
    shutil.copyfile(tokenizer, folder / "tokenizer.json")

    model = folder / "model.onnx"
    if published := next(filter(None, map(find, _PUBLISHED_ONNX)), None):
        shutil.copyfile(published, model)
    elif (kind := config.get("model_type")) != "bert":
        raise SetupError(f"it has no ONNX file, and only BERT can be converted, not {kind}; add onnx/model.onnx")
    elif weights := find("model.safetensors"):
        from youju.models.bert import to_onnx

        model.write_bytes(to_onnx(config, weights))
    else:
        raise SetupError("it has neither onnx/model.onnx nor model.safetensors")

    longest = min(config.get("max_position_embeddings", 512), 512)
    max_tokens = _json(find, "sentence_bert_config.json").get("max_seq_length") or longest
    with model.open("rb") as file:
        fingerprint = f"{hashlib.file_digest(file, 'sha256').hexdigest()}-{pooling}-{max_tokens}"
    settings = {"pooling": pooling, "max_tokens": max_tokens, "fingerprint": fingerprint}
    (folder / "encoder.json").write_text(json.dumps(settings))
