"""The three networks, built only of operators that cv2.dnn and browsers run. They take BGR pixels, 0 to 255."""

import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from recognizer.classes import CARD_VIEW, INDEX_VIEW, KINDS, SUITS, View

FRAME_CHANNELS = 8
"""Score, offset (2), direction (2), log half height, log aspect and shear."""
INDEX_CHANNELS = FRAME_CHANNELS + 4
"""And, in the index's frame, its card's centre (2) and log half sides (2)."""
_USUAL_WEIGHT = 0.05  # every filter is scaled to this, so that one learning rate suits them all


def _convolve(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _enlarge(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(_convolve(inputs, outputs, kernel=1), nn.Upsample(scale_factor=2))


def _answers(inputs: int, channels: int, cells: int) -> nn.Conv2d:
    """A last layer that starts by finding almost nothing."""
    layer = nn.Conv2d(inputs, channels * cells, 1)
    assert layer.bias is not None
    nn.init.normal_(layer.weight, std=0.01)
    nn.init.zeros_(layer.bias)
    nn.init.constant_(layer.bias[:cells], -4)
    return layer


class _Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        second = nn.Conv2d(channels, channels, 3, padding=1, bias=False)
        self.branch = nn.Sequential(_convolve(channels, channels), second, nn.BatchNorm2d(channels))

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.branch(features))


class _Expose(nn.Module):
    """Gives dim and bright pictures the same contrast."""

    def forward(self, pictures: Tensor) -> Tensor:
        centred = pictures - pictures.mean((2, 3), keepdim=True).mean(1, keepdim=True)
        contrast = centred.abs().mean((2, 3), keepdim=True).mean(1, keepdim=True)
        layout = torch.channels_last if self.training else torch.contiguous_format
        return (centred / (1.3 * contrast + 5)).contiguous(memory_format=layout)


class Finder(nn.Module):
    """Maps of where corner indices lie, four cells to each of its own, and of where face-up cards lie."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(
            _Expose(), _convolve(3, 16, 2), _convolve(16, 32, 2), _convolve(32, 64, 2), _convolve(64, 64)
        )
        self.middle = nn.Sequential(_convolve(64, 96, 2), _Residual(96))
        self.far = nn.Sequential(_convolve(96, 96, 2), _Residual(96), _Residual(96), _enlarge(96, 96))
        self.merge = _convolve(96, 96)
        self.back = _enlarge(96, 64)
        self.indices = nn.Sequential(_convolve(64, 64), _convolve(64, 96, kernel=1), _answers(96, INDEX_CHANNELS, 4))
        self.cards = nn.Sequential(_convolve(96, 48), _answers(48, FRAME_CHANNELS, 1))

    def forward(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        near = self.near(pictures)
        middle = self.middle(near)
        merged = self.merge(middle + self.far(middle))
        return self.indices(near + self.back(merged)), self.cards(merged)


def _reader(stem: list[nn.Module], width: int, cells: int) -> nn.Sequential:
    """Scores for each kind and suit, corrections to the frame's four corners, and a score for being mirrored."""
    return nn.Sequential(
        _Expose(),
        *stem,
        _convolve(32, 32),
        _convolve(32, 64, 2),
        _Residual(64),
        _convolve(64, width, 2),
        _Residual(width),
        _convolve(width, 128, 2),
        nn.Flatten(),
        nn.Linear(128 * cells, 176),
        nn.ReLU(),
        nn.Linear(176, KINDS + len(SUITS) + 8 + 1),
    )


class Networks(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.finder = Finder()
        self.index_reader = _reader([_convolve(3, 32, 2, 5)], 112, 3 * 4)
        self.card_reader = _reader([_convolve(3, 16, 2), _convolve(16, 32, 2)], 96, 3 * 4)

    @torch.no_grad()
    def load(self, folder: Path) -> None:
        """Take exported models' weights. Each batch norm was folded away, and gets back only a scale and a bias."""
        graphs = [onnx.load(folder / f"{name}.onnx").graph for name, _ in self.named_children()]
        weights = (pair for graph in graphs for pair in _weights_and_biases(graph))
        for layer in self.modules():
            if isinstance(layer, nn.Conv2d | nn.Linear):
                weight, bias = next(weights)
                if layer.bias is None:
                    scale = weight.square().mean((1, 2, 3)).sqrt().clamp(min=1e-6) / _USUAL_WEIGHT
                    weight /= scale[:, None, None, None]
                layer.load_state_dict({"weight": weight, "bias": bias}, strict=False)
            elif isinstance(layer, nn.BatchNorm2d):
                layer.load_state_dict({"weight": scale * (1 + layer.eps) ** 0.5, "bias": bias}, strict=False)

    def export(self, folder: Path) -> None:
        """Write the ONNX files that `Recognizer` loads. Leaves the networks on the CPU, out of training."""
        self.eval().to(device="cpu", memory_format=torch.contiguous_format)  # type: ignore[call-overload]
        folder.mkdir(parents=True, exist_ok=True)
        _export(self.finder, folder / "finder.onnx", CARD_VIEW, ["indices", "cards"], {2: "height", 3: "width"})
        _export(self.index_reader, folder / "index_reader.onnx", INDEX_VIEW, ["answers"], {0: "crops"})
        _export(self.card_reader, folder / "card_reader.onnx", CARD_VIEW, ["answers"], {0: "crops"})


def _weights_and_biases(graph: onnx.GraphProto) -> list[list[Tensor]]:
    stored = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    return [[stored[name] for name in node.input[1:]] for node in graph.node if node.op_type in ("Conv", "Gemm")]


def _export(network: nn.Module, path: Path, view: View, outputs: list[str], free_axes: dict[int, str]) -> None:
    example = torch.zeros(1, 3, 64, 64) if isinstance(network, Finder) else torch.zeros(1, 3, view.height, view.width)
    axes = {"pixels": free_axes}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # the newer exporter needs more packages
        names: dict[str, Any] = {"input_names": ["pixels"], "output_names": outputs}
        torch.onnx.export(network, (example,), path, **names, dynamic_axes=axes, opset_version=17, dynamo=False)
