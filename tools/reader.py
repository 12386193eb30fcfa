"""Write what the browser's reader takes from `recognizer/`: `python -m tools.reader`. It needs the `train` extra.

Run it after changing a constant, the models or their calibration. A test fails while the files are out of date.
"""

import gzip
import json
import re
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from recognizer.pictures import as_jpeg
from recognizer.recognizer import MODELS
from recognizer.training.plain import draw_table

ROOT = Path(__file__).parents[1]
READER = ROOT / "static" / "js" / "reader"
BUNDLE = ROOT / "runtime" / "camera"
KNOWN_CARD = "QH"
_USE = re.compile(r"\b([a-z]+)Constants\.([A-Z_]+)\b|const \{([A-Z_,\s]+)\} =\s+([a-z]+)Constants;")

Stored = dict[str, NDArray[Any]]
"""A model's weights by name."""


def constants() -> str:
    """For each Python module, the constants that the reader takes from it, without their leading underscore."""
    wanted: dict[str, set[str]] = {}
    for file in READER.rglob("*.js"):
        for module, name, names, their_module in _USE.findall(file.read_text(encoding="utf-8")):
            wanted.setdefault(module or their_module, set()).update(re.findall(r"\w+", name or names))
    lines = ["// Written by `python -m tools.reader` from the modules of recognizer/. Do not edit."]
    for module, names in sorted(wanted.items()):
        package = "recognizer.taught" if (MODELS.parent / "taught" / f"{module}.py").exists() else "recognizer"
        values = {name.lstrip("_"): value for name, value in vars(import_module(f"{package}.{module}")).items()}
        fields = [f"  {name}: {json.dumps(values[name], default=asdict)}," for name in sorted(names)]
        lines += [f"export const {module}Constants = {{", *fields, "};"]
    calibration = json.loads((MODELS / "calibration.json").read_text(encoding="utf-8"))
    lines += [f"export const SURE_ABOVE = {calibration['sure_above']};", f'export const KNOWN_CARD = "{KNOWN_CARD}";']
    return "\n".join([*lines, ""])


def for_browsers(file: Path) -> bytes:
    """The model with its inner convolutions in 8 bits, which WebAssembly works out about twice as fast.

    Its other weights have 16 bits, which halves their download, and are widened again as it loads.
    """
    model = onnx.load(file)
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    nodes = []
    for node in model.graph.node:
        if node.op_type == "Conv" and _is_inner(stored[node.input[1]]):
            nodes += _in_eight_bits(node, stored)
        else:
            nodes += [*(_in_sixteen_bits(name, stored) for name in node.input if name in stored), node]
    tensors = [numpy_helper.from_array(array, name) for name, array in stored.items()]
    model.graph.CopyFrom(helper.make_graph(nodes, file.stem, model.graph.input, model.graph.output, tensors))
    return bytes(model.SerializeToString())


def _is_inner(filters: NDArray[Any]) -> bool:
    """Not the first convolution, of three colours, nor those of one pixel, which cost little and give the answers."""
    _, channels, side, _ = filters.shape
    return bool(channels > 3 and side > 1)


def _in_sixteen_bits(name: str, stored: Stored) -> onnx.NodeProto:
    stored[f"{name}.half"] = stored.pop(name).astype(np.float16)
    return helper.make_node("Cast", [f"{name}.half"], [name], to=onnx.TensorProto.FLOAT)


def _in_eight_bits(convolution: onnx.NodeProto, stored: Stored) -> list[onnx.NodeProto]:
    """Each filter has its own scale. The input's is taken at each run, so nothing is calibrated or clipped."""
    (features, weights, bias), (output,) = convolution.input, convolution.output
    filters = stored[weights]
    scales = np.maximum(np.abs(filters).max((1, 2, 3)), 1e-12).reshape(-1, 1, 1) / np.float32(127)
    stored[weights] = (np.round(filters / scales[..., None]) + 128).astype(np.uint8)
    stored[f"{weights}.zero"] = np.array(128, np.uint8)
    stored[f"{weights}.scales"] = scales
    stored[bias] = stored[bias].reshape(-1, 1, 1)
    levels, scale, zero, sums, floats, factors, scaled = (f"{output}.{step}" for step in range(7))
    in_integers = helper.make_node("ConvInteger", [levels, weights, zero, f"{weights}.zero"], [sums])
    in_integers.attribute.extend(convolution.attribute)
    return [
        helper.make_node("DynamicQuantizeLinear", [features], [levels, scale, zero]),
        in_integers,
        helper.make_node("Cast", [sums], [floats], to=onnx.TensorProto.FLOAT),
        helper.make_node("Mul", [scale, f"{weights}.scales"], [factors]),
        helper.make_node("Mul", [floats, factors], [scaled]),
        helper.make_node("Add", [scaled, bias], [output]),
    ]


def write_models(bundle: Path) -> None:
    """With the picture that the reader must get right as it starts."""
    files = {model.name: for_browsers(model) for model in MODELS.glob("*.onnx")}
    files["known_card.jpg"] = as_jpeg(draw_table([KNOWN_CARD], size=(256, 256)))
    for name, content in files.items():
        (bundle / f"{name}.gz").write_bytes(gzip.compress(content, 9, mtime=0))


if __name__ == "__main__":
    (READER / "constants.js").write_text(constants(), encoding="utf-8", newline="\n")
    write_models(BUNDLE)
