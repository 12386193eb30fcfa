"""Fetch the art, train, export and calibrate: `python -m recognizer.training --help`."""

import math
import os
from pathlib import Path
from typing import Any

import click

from recognizer.training.calibrate import calibrate
from recognizer.training.drawing.art import load_art
from recognizer.training.fetch import FetchError, fetch_art
from recognizer.training.train import Plan, train

_FOLDER = click.Path(file_okay=False, path_type=Path)
_COUNT = click.IntRange(min=1)


@click.command(context_settings={"show_default": True})
@click.option("--work", type=_FOLDER, default="build/training", help="Holds the art, the checkpoint and the models.")
@click.option("--plain", is_flag=True, help="Fetch nothing, and use only the art that is drawn here.")
@click.option("--start-from", type=click.Path(exists=True, file_okay=False, path_type=Path), help="A folder of models.")
@click.option("--keep-finder", is_flag=True, help="Of the finder, train only the last layers for whole cards.")
@click.option("--steps", type=_COUNT, default=50_000)
@click.option("--minutes", type=click.FloatRange(min=0, min_open=True), default=math.inf, help="Finish sooner.")
@click.option("--batch", type=_COUNT, default=72, help="Scenes in a step.")
@click.option("--reuse", type=_COUNT, default=6, help="Times that each scene is photographed.")
@click.option("--workers", type=click.IntRange(min=0), default=(os.cpu_count() or 1) - 1, help="Scene drawers.")
@click.option("--rate", type=click.FloatRange(min=0), default=2.5e-3, help="The highest learning rate.")
@click.option("--seed", type=int, default=0)
@click.option("--trials", type=_COUNT, default=2000, help="Scenes on which `sure` is calibrated.")
def main(work: Path, plain: bool, trials: int, **plan: Any) -> None:
    """Train the recogniser, carrying on from WORK/checkpoint.pt if it is there, and write WORK/models."""
    archive = None if plain else work / "art.zip"
    if archive and not archive.exists():
        try:
            fetch_art(archive)
        except FetchError as error:
            raise click.ClickException(str(error)) from error
    art = load_art(archive)
    networks = train(art, Plan(**plan), work / "checkpoint.pt")
    networks.export(work / "models")
    sure_above = calibrate(work / "models", art, trials, plan["seed"])
    click.echo(f"The models are in {work / 'models'}; they are sure above a confidence of {sure_above}.")


if __name__ == "__main__":
    main()
