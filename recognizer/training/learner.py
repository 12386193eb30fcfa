"""One step of learning. It is thousands of small operations, so on a GPU it is recorded once and then replayed."""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

from recognizer.training.camera import Camera
from recognizer.training.losses import half_precision, losses
from recognizer.training.networks import Networks

_DECAY = 0.05
_MOMENTUM = 0.95
_STEPS_BEFORE_RECORDING = 3


def _orthogonalised(matrices: Tensor) -> Tensor:
    """Bring every singular value near 1, by the Newton-Schulz iteration."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    with half_precision(matrices):
        for _ in range(5):
            square = matrices @ matrices.mT
            matrices = 3.4445 * matrices + (2.0315 * square @ square - 4.775 * square) @ matrices
    return matrices.float()


class _Muon:
    """Momentum with orthogonalised updates, which learns sooner than Adam. PyTorch's own takes no convolutions."""

    def __init__(self, weights: list[Tensor]) -> None:
        alike: dict[torch.Size, list[Tensor]] = defaultdict(list)
        for weight in weights:
            alike[weight.shape].append(weight)
        self._groups = [(group, torch.zeros_like(torch.stack(group).flatten(2).detach())) for group in alike.values()]

    @torch.no_grad()
    def step(self, rate: Tensor) -> None:
        for weights, momentum in self._groups:
            gradients = torch.stack([weight.grad for weight in weights if weight.grad is not None]).flatten(2)
            momentum.lerp_(gradients, 1 - _MOMENTUM)
            # Scaled to the size of Adam's updates, so that one rate serves both.
            size = 0.2 * max(momentum.shape[1:]) ** 0.5 * rate
            updates = _orthogonalised(gradients.lerp(momentum, _MOMENTUM)) * size
            for weight, update in zip(weights, updates, strict=True):
                weight.mul_(1 - _DECAY * rate).sub_(update.view(weight.shape))


class Learner:
    def __init__(self, networks: Networks, camera: Camera, device: torch.device) -> None:
        self._networks, self._camera = networks, camera
        self._rate = torch.zeros((), device=device)
        convolutions = [layer for layer in networks.modules() if isinstance(layer, nn.Conv2d) and layer.bias is None]
        hidden: list[Tensor] = [layer.weight for layer in convolutions if layer.in_channels > 3]
        others = [part for part in networks.parameters() if not any(part is weight for weight in hidden)]
        self._muon = _Muon([weight for weight in hidden if weight.requires_grad])
        groups: list[dict[str, Any]] = [
            {"params": [part for part in others if part.ndim > 1], "weight_decay": _DECAY},
            {"params": [part for part in others if part.ndim == 1], "weight_decay": 0},
        ]
        self._adam = torch.optim.AdamW(groups, self._rate, (0.9, 0.98), fused=True, capturable=self._rate.is_cuda)
        self._recording: tuple[torch.cuda.CUDAGraph, list[Tensor], dict[str, Tensor]] | None = None

    def step(self, batch: list[Tensor], rate: float) -> dict[str, Tensor]:
        """Learn from scenes, index labels, card labels and card heights, and return the figures of `losses`."""
        self._rate.fill_(rate)
        if not self._rate.is_cuda:
            return self._learn(batch)
        self._recording = self._recording or self._record(batch)
        graph, inputs, figures = self._recording
        for place, part in zip(inputs, batch, strict=True):
            place.copy_(part)
        graph.replay()
        return figures

    def _record(self, batch: list[Tensor]) -> tuple[torch.cuda.CUDAGraph, list[Tensor], dict[str, Tensor]]:
        stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()  # type: ignore[no-untyped-call]
        torch.cuda.synchronize()
        with torch.cuda.stream(stream):
            for _ in range(_STEPS_BEFORE_RECORDING):
                self._learn(batch)
        self._networks.zero_grad()
        # The loader's thread goes on pinning memory meanwhile.
        with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
            figures = self._learn(batch)
        return graph, batch, figures

    def _learn(self, batch: list[Tensor]) -> dict[str, Tensor]:
        scenes, indices, cards, heights = batch
        self._networks.zero_grad()
        figures = losses(self._networks, self._camera.photograph(scenes, heights), indices, cards)
        torch.autograd.backward(figures["loss"])
        for network in self._networks.children():
            nn.utils.clip_grad_norm_(network.parameters(), 3)
        self._muon.step(self._rate)
        self._adam.step()
        return {name: figure.detach() for name, figure in figures.items()}
