"""Training and scanning are written separately, in PyTorch and OpenCV, and must mean the same."""

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from recognizer import Recognizer
from recognizer.classes import CARD_VIEW, INDEX_VIEW
from recognizer.frames import Frame
from recognizer.network import Network
from recognizer.pyramid import Pyramid
from recognizer.recognizer import MODELS
from recognizer.training.plain import draw_table

torch = pytest.importorskip("torch", reason="the train extra is not installed")

from recognizer.training import geometry  # noqa: E402
from recognizer.training.__main__ import main  # noqa: E402
from recognizer.training.calibrate import threshold  # noqa: E402
from recognizer.training.networks import Networks  # noqa: E402

torch.set_num_threads(1)  # more only spin on a busy machine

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


def test_sure_begins_above_the_last_run_of_mistakes():
    readings = [(0.999, True)] * 500 + [(0.98, True), (0.97, False), (0.96, True)]
    assert threshold(readings) == 0.98


def test_one_command_trains_exports_and_calibrates_and_a_seed_repeats_it(tmp_path):
    weights = []
    for work in (tmp_path / "first", tmp_path / "again"):
        options = "--plain --steps 2 --batch 2 --workers 0 --trials 1 --seed 7 --work"
        result = CliRunner().invoke(main, [*options.split(), str(work)], catch_exceptions=False)
        assert result.exit_code == 0
        weights.append(torch.load(work / "checkpoint.pt"))
    assert all(torch.equal(weights[0][name], weights[1][name]) for name in weights[0])

    networks = Networks()
    networks.load_state_dict(weights[1])
    crop = torch.rand(2, 3, INDEX_VIEW.height, INDEX_VIEW.width) * 255
    exported = cv2.dnn.readNet(work / "models/index_reader.onnx")
    exported.setInput(crop.numpy())
    assert np.allclose(exported.forward(), networks.eval().index_reader(crop).detach(), atol=1e-3)


def test_training_can_carry_on_from_the_models_that_ship(tmp_path):
    options = "--plain --steps 2 --batch 2 --workers 0 --trials 1 --keep-finder --start-from"
    assert CliRunner().invoke(main, [*options.split(), str(MODELS), "--work", str(tmp_path)]).exit_code == 0
    picture = [draw_table(["KH"], size=(128, 128))]
    before, after = (
        Network(at / "finder.onnx").run(picture, "indices", "cards") for at in (MODELS, tmp_path / "models")
    )
    assert np.allclose(before[0], after[0], atol=1e-3)
    assert not np.allclose(before[1], after[1], atol=1e-3)
    assert [found.card for found in Recognizer(tmp_path / "models").scan(draw_table(["7C"])).cards] == ["7C"]


def test_fetching_without_its_tools_says_which_are_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = CliRunner().invoke(main, ["--work", str(tmp_path)])
    assert result.exit_code == 1
    assert "needs apt-get, dpkg, npm, rsvg-convert" in result.output
