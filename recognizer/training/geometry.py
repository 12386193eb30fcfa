"""Frames as tensors. A frame's three rows are half its width, half its height, and its centre, each as x and y."""

import torch
from torch import Tensor
from torch.nn import functional

from recognizer.classes import View


def frames_of(corners: Tensor) -> Tensor:
    """The parallelograms nearest to quadrilaterals, whose corners run clockwise from the top left."""
    a, b, c, d = corners.unbind(-2)
    return torch.stack([b - a + c - d, d - a + c - b, a + b + c + d], dim=-2) / 4


def corners_of(frames: Tensor) -> Tensor:
    right, down, centre = frames.unbind(-2)
    return torch.stack([-right - down, right - down, right + down, down - right], dim=-2) + centre[..., None, :]


def _cross(first: Tensor, second: Tensor) -> Tensor:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def size_of(frames: Tensor) -> Tensor:
    """The side of a square of the same area."""
    return 2 * _cross(frames[..., 0, :], frames[..., 1, :]).abs().sqrt()


def within(frames: Tensor, points: Tensor) -> Tensor:
    """Each frame's row of points, measured so that its own corners are at 1 and -1."""
    right, down, centre = frames[..., None, :].unbind(-3)
    offset = points - centre
    area = _cross(right, down).clamp(min=1e-3)
    return torch.stack([_cross(offset, down), _cross(right, offset)], dim=-1) / area[..., None]


def shaken(frames: Tensor, spread: Tensor) -> Tensor:
    """Frames as a finder might have misplaced them: shifted, turned, scaled and skewed."""
    right, down, centre = frames.unbind(-2)
    x, y, turn, scale, stretch, shear = torch.randn(6, *frames.shape[:-2], 1, device=frames.device) * spread[..., None]
    new_right = (right + down * (turn + 0.6 * shear)) * torch.exp(scale + 0.6 * stretch)
    new_down = (down - right * (turn - 0.6 * shear)) * torch.exp(scale - 0.6 * stretch)
    return torch.stack([new_right, new_down, centre + right * x + down * y], dim=-2)


def describe(frames: Tensor, usual: float, symmetry: int) -> Tensor:
    """A frame's shape as the finder gives it. With a `symmetry` of 2, upside down is the same."""
    right, down, _ = frames.unbind(-2)
    square = (down**2).sum(-1).clamp(min=1e-3)
    angle = torch.atan2(down[..., 1], down[..., 0]) * symmetry
    aspect = (_cross(right, down) / square).clamp(min=0.05)
    shear = (right * down).sum(-1) / square
    return torch.stack([angle.cos(), angle.sin(), (square.sqrt() / usual).log(), aspect.log(), shear], dim=-1)


def peaks(answers: Tensor, cell: int, usual: float, symmetry: int, count: int) -> tuple[Tensor, Tensor]:
    """The scores and frames of each map's best few peaks."""
    heat = answers[:, :1].sigmoid()
    scores, places = (heat * (heat == functional.max_pool2d(heat, 3, 1, 1))).flatten(1).topk(count)
    found = answers.flatten(2).gather(2, places[:, None].expand(-1, answers.shape[1], -1))
    _, x, y, cos, sin, height, aspect, shear = found[:, :8].unbind(1)
    columns = answers.shape[-1]
    centre = (torch.stack([places % columns + x, places // columns + y], dim=-1) + 0.5) * cell - 0.5
    angle = torch.atan2(sin, cos) / symmetry
    down = torch.stack([angle.cos(), angle.sin()], dim=-1) * usual * height.clamp(-3, 3).exp()[..., None]
    across = torch.stack([down[..., 1], -down[..., 0]], dim=-1)
    right = across * aspect.clamp(-2, 2).exp()[..., None] + down * shear[..., None]
    return scores, torch.stack([right, down, centre], dim=-2)


def crops(pictures: Tensor, numbers: Tensor, frames: Tensor, view: View) -> Tensor:
    """Each frame seen upright in the picture of that number. It is taken at twice the size, against aliasing."""
    count, _, size, _ = pictures.shape
    sides = (view.width, view.reach_across), (view.height, view.reach_down)
    across, down = ((torch.arange(2 * n, device=frames.device) + 0.5 - n) / n * reach for n, reach in sides)
    half_width, half_height, centre = frames[:, None, None].unbind(-2)
    points = centre + half_width * across[:, None] + half_height * down[:, None, None]
    x, y = points.clamp(0, size - 1).unbind(-1)
    # Stacked into one tall picture, any number of crops can come from each.
    y = y + numbers[:, None, None] * size
    grid = torch.stack([x / (size - 1), y / (count * size - 1)], dim=-1) * 2 - 1
    tall = pictures.transpose(0, 1).reshape(1, 3, count * size, size)
    sampled = functional.grid_sample(tall, grid.view(1, -1, 2 * view.width, 2), align_corners=True)
    return functional.avg_pool2d(sampled, 2).view(3, -1, view.height, view.width).transpose(0, 1)
