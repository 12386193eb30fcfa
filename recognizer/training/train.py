"""The training loop. Other processes draw scenes, and each is kept in a pool to be photographed a few times."""

import itertools
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info
from tqdm import tqdm

from recognizer.training.camera import Camera
from recognizer.training.drawing.art import Art
from recognizer.training.drawing.scenes import CORNERS, Dealer, Scene
from recognizer.training.learner import Learner
from recognizer.training.networks import Networks

SCENE_SIZE = 384
_POOL_STEPS = 2000
_CHECKPOINT_SECONDS = 60


@dataclass(frozen=True)
class Plan:
    """Training ends after `steps`, or after `minutes` if those come first."""

    steps: int
    minutes: float
    batch: int
    reuse: int
    """How many times a scene is photographed, on average."""
    workers: int
    rate: float
    seed: int
    start_from: Path | None
    keep_finder: bool


class _Scenes(IterableDataset[Scene]):
    def __init__(self, art: Art, seed: int) -> None:
        self._art, self._seed = art, seed

    def __iter__(self) -> Iterator[Scene]:
        worker = get_worker_info()
        if worker:
            cv2.setNumThreads(0)
        dealer = Dealer(self._art, f"{self._seed} {worker.id if worker else 0}", SCENE_SIZE)
        while True:
            yield dealer.scene()


def _batches(art: Art, plan: Plan, device: torch.device) -> Iterator[list[Tensor]]:
    """Pictures, index labels, card labels and card heights, drawn at random from the latest scenes."""
    fresh = max(1, plan.batch // plan.reuse)
    loader = DataLoader(_Scenes(art, plan.seed), fresh, num_workers=plan.workers, pin_memory=device.type == "cuda")
    capacity = fresh * min(plan.steps, _POOL_STEPS)
    pool: list[Tensor] = []
    for step, scenes in enumerate(loader):
        pool = pool or [torch.empty(capacity, *part.shape[1:], dtype=part.dtype, device=device) for part in scenes]
        start = step * fresh % capacity
        for store, part in zip(pool, scenes, strict=True):
            store[start : start + fresh].copy_(part, non_blocking=True)
        chosen = torch.randint(min(capacity, (step + 1) * fresh), (plan.batch,), device=device)
        pictures, indices, cards, heights = (store[chosen] for store in pool)
        pictures = pictures.permute(0, 3, 1, 2).rot90(step % 4, (2, 3)).contiguous()
        for rows, _ in itertools.product((indices, cards), range(step % 4)):
            x, y = torch.unflatten(rows[..., CORNERS], -1, (4, 2)).unbind(-1)
            rows[..., CORNERS] = torch.stack([y, SCENE_SIZE - 1 - x], dim=-1).flatten(-2)
        yield [pictures, indices, cards, heights]


def _save(networks: Networks, checkpoint: Path) -> None:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    partial = checkpoint.with_suffix(".partial")
    torch.save(networks.state_dict(), partial)
    partial.replace(checkpoint)


def train(art: Art, plan: Plan, checkpoint: Path) -> Networks:
    """Train on a GPU if there is one, starting from the checkpoint if it exists, and rewriting it every minute."""
    torch.manual_seed(plan.seed)
    torch.backends.cudnn.benchmark = True
    torch.set_flush_denormal(True)  # they make a processor many times slower
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    networks = Networks()
    if plan.start_from:
        networks.load(plan.start_from)
        for layer in networks.modules():
            layer.training = not isinstance(layer, torch.nn.BatchNorm2d)  # their statistics were not exported
    networks.finder.requires_grad_(not plan.keep_finder)
    networks.finder.cards.requires_grad_()
    if checkpoint.exists():
        networks.load_state_dict(torch.load(checkpoint, map_location="cpu"))
    networks.to(device=device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    learner = Learner(networks, Camera(SCENE_SIZE, device), device)
    started = saved = time.monotonic()
    averages: dict[str, Tensor] = {}
    with tqdm(desc="Training", total=100, bar_format="{l_bar}{bar}| {elapsed}<{remaining}{postfix}") as bar:
        for step, batch in enumerate(_batches(art, plan, device)):
            done = max(step / plan.steps, (time.monotonic() - started) / (60 * plan.minutes))
            if done >= 1:
                break
            figures = learner.step(batch, plan.rate * min((step + 1) / 50, 1, 1.3 * (1 - done) + 0.003))
            if step % 8 == 0:
                for name, figure in figures.items():
                    averages[name] = averages.get(name, figure).lerp(figure, 0.1)
            if int(100 * done) > bar.n:
                bar.set_postfix({"step": str(step)} | {name: float(mean) for name, mean in averages.items()}, False)
                bar.update(int(100 * done) - bar.n)
            if time.monotonic() > saved + _CHECKPOINT_SECONDS:
                _save(networks, checkpoint)
                saved = time.monotonic()
        bar.update(100 - bar.n)
    _save(networks, checkpoint)
    return networks
