"""Fetch the art, train, export and calibrate: `python -m recognizer.training --help`."""

import math
import os
from pathlib import Path

import click

from recognizer.training.art import load_art
from recognizer.training.fetch import FetchError, fetch_art
from recognizer.training.train import Plan, train

_FOLDER = click.Path(file_okay=False, path_type=Path)
_COUNT = click.IntRange(min=1)


@click.command(context_settings={"show_default": True})
@click.option("--work", type=_FOLDER, default="build/training", help="Holds the art, the checkpoint and the models.")
@click.option("--plain", is_flag=True, help="Fetch nothing, and use only the art that is drawn here.")
@click.option("--steps", type=_COUNT, default=40_000)
@click.option("--minutes", type=click.FloatRange(min=0, min_open=True), default=math.inf, help="Finish sooner.")
@click.option("--batch", type=_COUNT, default=128, help="Scenes in a step.")
@click.option("--reuse", type=_COUNT, default=4, help="Times that each scene is photographed.")
@click.option("--workers", type=click.IntRange(min=0), default=(os.cpu_count() or 1) - 1, help="Scene drawers.")
@click.option("--rate", type=click.FloatRange(min=0), default=3e-3, help="The highest learning rate.")
@click.option("--seed", type=int, default=0)
def main(
    work: Path, plain: bool, steps: int, minutes: float, batch: int, reuse: int, workers: int, rate: float, seed: int
) -> None:
    """Train the recogniser, carrying on from WORK/checkpoint.pt if it is there, and write WORK/models."""
    archive = None if plain else work / "art.zip"
    if archive and not archive.exists():
        try:
            fetch_art(archive)
        except FetchError as error:
            raise click.ClickException(str(error)) from error
    art = load_art(archive)
    networks = train(art, Plan(steps, minutes, batch, reuse, workers, rate, seed), work / "checkpoint.pt")
    networks.export(work / "models")
    click.echo(f"The models are in {work / 'models'}")


if __name__ == "__main__":
    main()
