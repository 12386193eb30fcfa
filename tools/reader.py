"""Write what the browser's reader takes from `recognizer/`: `python -m tools.reader`. It needs the `train` extra.

Run it after changing a constant, the models or their calibration. A test fails while the files are out of date.
"""

import gzip
import json
import re
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from recognizer.pictures import as_jpeg
from recognizer.recognizer import MODELS
from recognizer.training.plain import draw_table

ROOT = Path(__file__).parents[1]
READER = ROOT / "static" / "js" / "reader"
BUNDLE = ROOT / "runtime" / "camera"
KNOWN_CARD = "QH"
_USE = re.compile(r"\b([a-z]+)Constants\.([A-Z_]+)\b|const \{([A-Z_,\s]+)\} =\s+([a-z]+)Constants;")


def constants() -> str:
    """For each Python module, the constants that the reader takes from it, without their leading underscore."""
    wanted: dict[str, set[str]] = {}
    for file in READER.rglob("*.js"):
        for module, name, names, their_module in _USE.findall(file.read_text(encoding="utf-8")):
            wanted.setdefault(module or their_module, set()).update(re.findall(r"\w+", name or names))
    lines = ["// Written by `python -m tools.reader` from the modules of recognizer/. Do not edit."]
    for module, names in sorted(wanted.items()):
        values = {name.lstrip("_"): value for name, value in vars(import_module(f"recognizer.{module}")).items()}
        fields = [f"  {name}: {json.dumps(values[name], default=asdict)}," for name in sorted(names)]
        lines += [f"export const {module}Constants = {{", *fields, "};"]
    calibration = json.loads((MODELS / "calibration.json").read_text(encoding="utf-8"))
    lines += [f"export const SURE_ABOVE = {calibration['sure_above']};", f'export const KNOWN_CARD = "{KNOWN_CARD}";']
    return "\n".join([*lines, ""])


def in_half_precision(file: Path) -> bytes:
    """The model with 16-bit weights, which halves its download. They are widened again as it loads."""
    model = onnx.load(file)
    for weights in model.graph.initializer:
        name = weights.name
        weights.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(weights).astype(np.float16), f"{name}.half"))
        model.graph.node.insert(0, helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT))
    return bytes(model.SerializeToString())


def write_models(bundle: Path) -> None:
    """With the picture that the reader must get right as it starts."""
    files = {model.name: in_half_precision(model) for model in MODELS.glob("*.onnx")}
    files["known_card.jpg"] = as_jpeg(draw_table([KNOWN_CARD], size=(256, 256)))
    for name, content in files.items():
        (bundle / f"{name}.gz").write_bytes(gzip.compress(content, 9, mtime=0))


if __name__ == "__main__":
    (READER / "constants.js").write_text(constants(), encoding="utf-8", newline="\n")
    write_models(BUNDLE)
