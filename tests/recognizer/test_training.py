"""Training and scanning are written separately, in PyTorch and OpenCV, and must mean the same."""

import cv2
import numpy as np
import pytest

from recognizer.classes import CARD_VIEW, INDEX_VIEW
from recognizer.frames import Frame
from recognizer.pyramid import Pyramid
from recognizer.training.plain import draw_table

torch = pytest.importorskip("torch", reason="the train extra is not installed")

from recognizer.training import geometry  # noqa: E402

FRAME = Frame(190 + 180j, 24 + 9j, -5 + 31j)
FRAME_ROWS = torch.tensor([[[24.0, 9], [-5, 31], [190, 180]]])


@pytest.mark.parametrize("view", [INDEX_VIEW, CARD_VIEW])
def test_training_and_scanning_cut_the_same_crop(view):
    picture = cv2.resize(draw_table(["KH"], size=(768, 768)), (384, 384), interpolation=cv2.INTER_AREA)
    batch = torch.from_numpy(np.stack([0 * picture, picture])).permute(0, 3, 1, 2).float()
    trained_on = geometry.crops(batch, torch.tensor([1]), FRAME_ROWS, view)[0].permute(1, 2, 0).numpy()
    assert np.abs(trained_on - Pyramid(picture).crop(FRAME, view)).mean() < 1


@pytest.mark.parametrize("symmetry", [1, 2])
def test_a_frame_is_found_again_from_what_the_finder_is_taught(symmetry):
    answers = torch.full((1, 8, 96, 96), -9.0)
    answers[0, :3, 45, 47] = torch.tensor([9, 0.125, -0.375])
    answers[0, 3:, 45, 47] = geometry.describe(FRAME_ROWS, 12, symmetry)[0]
    _, found = geometry.peaks(answers, 4, 12, symmetry, 1)
    if symmetry == 2:
        found[..., :2, :] *= -1
    assert torch.allclose(found[0], FRAME_ROWS, atol=1e-3)
