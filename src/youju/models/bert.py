"""BERT's weights as an int8 ONNX graph, for models that are published without one. Needs no torch."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors import SafetensorError, safe_open

from youju.errors import SetupError
from youju.models.encoder import UPPER_LAYERS

_RUNTIME = "com.microsoft"  # ONNX Runtime's own fused operators


def to_onnx(config: dict[str, Any], weights: Path) -> bytes:
    """A graph from the token ids of one unpadded text to the last layer's states, and to the upper layers' mean."""
    for key, usual in (("hidden_act", "gelu"), ("position_embedding_type", "absolute")):
        if config.get(key, usual) != usual:
            raise SetupError(f"a BERT with {key} = {config[key]} cannot be converted; add onnx/model.onnx")
    try:
        with safe_open(weights, "numpy") as tensors:
            return _Bert(config, tensors).serialized()
    except (SafetensorError, KeyError, TypeError) as error:
        raise SetupError(f"{weights.name} and config.json do not hold a whole BERT: {error}") from error


def _quantized(rows: NDArray[np.float32], largest: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers, and a scale for each row."""
    scales = np.maximum(np.maximum(rows.max(axis=1), -rows.min(axis=1)), 1e-12) / largest
    rows /= scales[:, np.newaxis]
    return rows.round(out=rows).astype(np.int8), scales


class _Bert:
    """Each method adds nodes to the graph and returns the name of their result."""

    def __init__(self, config: dict[str, Any], tensors: Any) -> None:
        self._config = config
        self._tensors = tensors
        self._names = {name.removeprefix("bert."): name for name in tensors.keys()}  # noqa: SIM118
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def serialized(self) -> bytes:
        layers = [self._embeddings("input_ids")]
        for index in range(self._config["num_hidden_layers"]):
            layers.append(self._layer(layers[-1], f"encoder.layer.{index}"))
        self._nodes.append(helper.make_node("Mean", layers[len(layers) // 2 :], [UPPER_LAYERS]))
        shape = [1, "tokens", self._config["hidden_size"]]
        graph = helper.make_graph(
            self._nodes,
            "bert",
            [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name in (layers[-1], UPPER_LAYERS)],
            self._constants,
        )
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=8).SerializeToString()

    def _embeddings(self, ids: str) -> str:
        table, scales = _quantized(self._weight("embeddings.word_embeddings.weight"), 127)
        words = self._node("Cast", self._node("Gather", table, ids), to=TensorProto.FLOAT)
        words = self._node("Mul", words, self._node("Gather", scales[:, np.newaxis], ids))
        places = self._weight("embeddings.position_embeddings.weight")
        places += self._weight("embeddings.token_type_embeddings.weight")[0]
        places = self._node("Slice", places, np.zeros(1, np.int64), self._node("Shape", ids, start=1))
        return self._sum_and_norm(words, places, "embeddings.LayerNorm")

    def _layer(self, states: str, name: str) -> str:
        heads = [self._dense(states, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        mixed = self._node("MultiHeadAttention", *heads, domain=_RUNTIME, num_heads=self._config["num_attention_heads"])
        mixed = self._dense(mixed, f"{name}.attention.output.dense")
        states = self._sum_and_norm(states, mixed, f"{name}.attention.output.LayerNorm")
        wide = self._node("Gelu", self._dense(states, f"{name}.intermediate.dense"), domain=_RUNTIME)
        return self._sum_and_norm(states, self._dense(wide, f"{name}.output.dense"), f"{name}.output.LayerNorm")

    def _dense(self, states: str, name: str) -> str:
        # Seven bits: with eight, the sums saturate on x86 CPUs that lack VNNI.
        matrix, scales = _quantized(self._weight(f"{name}.weight"), 63)
        bias = self._weight(f"{name}.bias")
        return self._node("DynamicQuantizeMatMul", states, matrix.T, scales, "", bias, domain=_RUNTIME)

    def _sum_and_norm(self, left: str, right: str, name: str) -> str:
        scale, bias = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        epsilon = self._config.get("layer_norm_eps", 1e-12)
        return self._node("LayerNormalization", self._node("Add", left, right), scale, bias, epsilon=epsilon)

    def _weight(self, name: str) -> NDArray[np.float32]:
        return np.require(self._tensors.get_tensor(self._names[name]), np.float32, "W")

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        result = f"{operator}{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def _constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name
