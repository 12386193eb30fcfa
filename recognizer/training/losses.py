"""One step's losses. The readers learn from the same pictures as the finder, and from its false alarms."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from recognizer import classes
from recognizer.classes import CARD_VIEW, CORNER_GAIN, INDEX_VIEW, KINDS, NOTHING, STRANGER, SUITS, View
from recognizer.training import geometry
from recognizer.training.drawing.scenes import CORNERS, KIND, OWNER, SEEN, SUIT
from recognizer.training.networks import FRAME_CHANNELS, Networks

_MIRRORED = 0.15  # the share of crops


@dataclass(frozen=True)
class Subject:
    """How indices, or whole cards, are taught. Sizes are in pixels."""

    cell: int
    usual: float
    symmetry: int
    findable: tuple[float, float]
    """Outside these sizes the finder is neither right nor wrong."""
    must_show: float
    """The share that must be in sight for the finder to find it."""
    view: View
    readable: float
    """The least size that the reader is shown."""
    misplacement: float
    crops: tuple[float, float]
    """How many true and false crops the reader gets for each scene."""


INDICES = Subject(classes.INDEX_CELL, classes.USUAL_INDEX, 1, (5.5, 125), 0.62, INDEX_VIEW, 10, 0.1, (14, 4))
CARDS = Subject(classes.CARD_CELL, classes.USUAL_CARD, 2, (24, 330), 0.6, CARD_VIEW, 42, 0.07, (8, 3))


class Truth:
    """A batch of label tables, as `scenes` lays them out."""

    def __init__(self, rows: Tensor) -> None:
        self.rows = rows
        self.corners = torch.unflatten(rows[..., CORNERS], -1, (4, 2))
        self.frames = geometry.frames_of(self.corners)
        self.size = geometry.size_of(self.frames)
        self.seen = rows[..., SEEN]


def _pick(table: Tensor, rows: Tensor) -> Tensor:
    """For each scene, the given rows of its table."""
    return table[torch.arange(len(table), device=table.device)[:, None], rows]


def _finder_loss(answers: Tensor, truth: Truth, subject: Subject, extras: Tensor | None = None) -> Tensor:
    """Scores should rise in a bell round each centre, where the other channels should describe the frame."""
    steps = torch.arange(answers.shape[-1], device=answers.device)
    centres = (truth.frames[..., 2, :] + 0.5) / subject.cell - 0.5
    width = (0.085 * truth.size / subject.cell).clamp(min=0.6)
    squares = (steps - centres[..., None]) ** 2
    # Measured from the nearest cell, every bell reaches 1.
    squares = (squares - squares.amin(-1, keepdim=True)) / (2 * width[..., None, None] ** 2)
    squares = squares + 1e3 * (truth.seen == 0)[..., None, None]
    distance, nearest = (squares[:, :, 0, None, :].half() + squares[:, :, 1, :, None].half()).flatten(2).min(dim=1)
    bell = torch.exp(-distance.float())

    inside = ((centres > -0.5) & (centres < len(steps) - 0.5)).all(-1)
    wanted = inside & (truth.seen >= subject.must_show)
    wanted &= (truth.size > subject.findable[0]) & (truth.size < subject.findable[1])
    is_wanted, cell_width = _pick(wanted, nearest), _pick(width, nearest)
    logits, shapes = answers[:, 0].flatten(1), answers[:, 1:].flatten(2).transpose(1, 2)
    surprise = functional.binary_cross_entropy_with_logits(logits, bell, reduction="none")
    evenly = torch.where(bell > 0.02, is_wanted / cell_width.clamp(min=1), 1)
    score_loss = (surprise * (logits.sigmoid() - bell) ** 2 * evenly).sum()

    parts = [centres, geometry.describe(truth.frames, subject.usual, subject.symmetry)]
    targets = _pick(torch.cat(parts if extras is None else [*parts, extras], dim=-1), nearest)
    cells = torch.cartesian_prod(steps, steps).flip(-1)
    offset_error = (shapes[..., :2] + cells - targets[..., :2]).abs().sum(-1) * 0.3 / cell_width
    errors = (shapes[..., 2:] - targets[..., 2:]).abs()
    error = offset_error + errors[..., : FRAME_CHANNELS - 3].sum(-1) + 0.5 * errors[..., FRAME_CHANNELS - 3 :].sum(-1)
    shape_loss = (error * bell * (bell > 0.25) * is_wanted / (5 * cell_width**2)).sum()
    return (1.5 * score_loss + shape_loss) / wanted.sum().clamp(min=len(answers))


def _card_from_index(indices: Truth, cards: Truth) -> Tensor:
    """Where each index's card lies, as the finder's last four channels give it."""
    frames = _pick(cards.frames, indices.rows[..., OWNER].long())
    centre = geometry.within(indices.frames, frames[..., 2:, :])[..., 0, :]
    sides = frames[..., :2, :].norm(dim=-1) / indices.frames[..., :2, :].norm(dim=-1).clamp(min=1e-3)
    return torch.cat([centre.clamp(-20, 20) / 4, (sides.clamp(min=0.1) / 4).log()], dim=-1)


def _match(proposals: Tensor, truth: Truth, subject: Subject) -> tuple[Tensor, Tensor, Tensor]:
    """For each proposed frame: the nearest truth's labels, its corners, and how far off they are, in its sizes."""
    ways = [truth.corners, truth.corners.roll(2, dims=-2)][: subject.symmetry]
    corners, rows = torch.cat(ways, dim=1), truth.rows.repeat(1, subject.symmetry, 1)
    gaps = (geometry.corners_of(proposals)[:, :, None] - corners[:, None]).norm(dim=-1).mean(-1)
    gaps = gaps / truth.size.clamp(min=1).repeat(1, subject.symmetry)[:, None]
    # A card that is mostly hidden is not there for the card reader, which reads the one on top.
    absent = rows[..., SEEN] < (0.4 if subject is CARDS else 0.2)
    gap, nearest = (gaps + 9 * absent[:, None]).min(dim=-1)
    return _pick(rows, nearest), _pick(corners, nearest), gap


def _reader_loss(
    reader: nn.Module, pictures: Tensor, answers: Tensor, truth: Truth, subject: Subject
) -> tuple[Tensor, Tensor]:
    """The loss, and the share of true crops that were read rightly."""
    scores, found = geometry.peaks(answers, subject.cell, subject.usual, subject.symmetry, min(20, answers.shape[-1]))
    spread = subject.misplacement * (0.3 + 1.5 * torch.rand_like(truth.size) ** 2)
    near = geometry.shaken(truth.frames, spread)
    right, down, centre = near[:, :3].unbind(-2)
    astray = [torch.stack(rows, dim=-2) for rows in ((-right, -down, centre), (down, -right, centre))]
    proposals = torch.cat([found, near, *astray], dim=1)
    present = (truth.seen > 0).float()
    appeal = torch.cat([scores + 0.01, present, 0.03 * present[:, :3].repeat(1, 2)], dim=1)

    rows, corners, gap = _match(proposals, truth, subject)
    size = geometry.size_of(proposals)
    true = (gap < 0.33) & (rows[..., SEEN] >= subject.must_show - 0.1) & (size > subject.readable)
    false = (gap > 0.5) & (size > 0.6 * subject.readable)
    # Crowded scenes would otherwise fill the batch with small, alike crops.
    fairness = (size / (2 * subject.readable)).clamp(max=1) / true.sum(1, keepdim=True).clamp(min=1) ** 0.5
    false_appeal = appeal * false
    false_appeal[:, found.shape[1] : -6] *= 0.05  # hidden cards, of which there are many
    counts = [round(share * len(pictures)) for share in subject.crops]
    weights = (appeal * true * fairness, false_appeal)
    chosen = torch.cat([_draw(weight.flatten(), count) for weight, count in zip(weights, counts, strict=True)])

    parts = proposals, rows, corners, true, false
    frames, rows, corners, true, false = (part.flatten(0, 1)[chosen] for part in parts)
    crops = geometry.crops(pictures, chosen // proposals.shape[1], frames, subject.view)
    mirrored = torch.rand(len(crops), device=crops.device) < _MIRRORED
    with half_precision(crops):
        output = reader(torch.where(mirrored[:, None, None, None], crops.flip(3), crops))
    kinds, suits, shifts, mirror = torch.split(output.float(), [KINDS, len(SUITS), 8, 1], dim=1)
    # Weighted to even odds, so that scores add up over a picture. What is no playing card should score 0.
    target = torch.where(true & (rows[:, KIND] < STRANGER), mirrored.float(), 0.5)
    weight = 0.2 / torch.where(mirrored, _MIRRORED, 1 - _MIRRORED)
    mirror_loss = functional.binary_cross_entropy_with_logits(mirror[:, 0], target, weight)
    true = true & ~mirrored  # a mirrored picture is flipped and read again, so nothing else is asked of its crops
    kind = torch.where(true, rows[:, KIND].long(), NOTHING)
    suit = torch.where(true, rows[:, SUIT].long(), -1)
    kind_loss = functional.cross_entropy(kinds, kind, reduction="none") * (true | false)
    suit_loss = functional.cross_entropy(suits, suit, reduction="none", ignore_index=-1)
    shift = geometry.within(frames, corners) - geometry.within(frames, geometry.corners_of(frames))
    shift_loss = (shifts - CORNER_GAIN * shift.flatten(1).clamp(-2, 2)).abs().mean(1) * true
    correct = true & (kinds.argmax(1) == kind) & ((suits.argmax(1) == suit) | (suit < 0))
    return (kind_loss + suit_loss + shift_loss).mean() + mirror_loss, correct.sum() / true.sum().clamp(min=1)


def _draw(weights: Tensor, count: int) -> Tensor:
    """Sample places with replacement, without making the host wait for the device."""
    totals = (weights.double() + 1e-12).cumsum(0)
    marks = (torch.arange(count, device=weights.device) + torch.rand(count, device=weights.device)) / count
    return torch.searchsorted(totals, marks * totals[-1]).clamp(max=len(weights) - 1)


def half_precision(given: Tensor) -> torch.autocast:
    """On a GPU, or a processor with instructions for it. On any other it is slower."""
    is_faster = given.is_cuda or torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast(given.device.type, torch.bfloat16, enabled=is_faster, cache_enabled=False)


def losses(networks: Networks, pictures: Tensor, index_rows: Tensor, card_rows: Tensor) -> dict[str, Tensor]:
    """The `loss` to descend, and its parts and the readers' accuracy for showing."""
    indices, cards = Truth(index_rows), Truth(card_rows)
    with half_precision(pictures):
        index_map, card_map = networks.finder(pictures)
    index_map, card_map = functional.pixel_shuffle(index_map.float(), 2), card_map.float()
    find_indices = _finder_loss(index_map, indices, INDICES, _card_from_index(indices, cards))
    find_cards = _finder_loss(card_map, cards, CARDS)
    read_indices, indices_right = _reader_loss(networks.index_reader, pictures, index_map.detach(), indices, INDICES)
    read_cards, cards_right = _reader_loss(networks.card_reader, pictures, card_map.detach(), cards, CARDS)
    return {
        "loss": find_indices + 0.4 * find_cards + read_indices + read_cards,
        "find_indices": find_indices,
        "find_cards": find_cards,
        "indices_right": indices_right,
        "cards_right": cards_right,
    }
