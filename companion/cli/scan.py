"""`deckhand scan`."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path

import click
from tqdm import tqdm

from companion.rules.card_parser import CardError, parse_card
from recognizer import Recognizer, Scan
from recognizer.opening import PictureError
from recognizer.outlined import outlined
from recognizer.pictures import SUFFIXES, as_jpeg, read_file
from recognizer.pixels import Pixels
from recognizer.taught.cutout import cut_out
from recognizer.taught.taught import TaughtDeck

_ADVICE = {"dark": "too dark", "blurred": "blurred", "far": "too far away"}
_MOST_TAUGHT = 200
_SAVED_SUFFIX = ".outlined.jpg"
_BACK = re.compile(r"(?<![a-z])backs?(?![a-z])", re.IGNORECASE)
_COPY_NUMBER = re.compile(r"\s*\(\d+\)$")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each photo.")
@click.option(
    "--deck",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A taught deck: a folder with a picture of each card, named by its code, such as RJ.jpg.",
)
@click.option(
    "--save",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each picture, with its cards outlined, into this folder.",
)
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True)
def command(as_json: bool, deck: Path | None, save: Path | None, photos: tuple[str, ...]) -> None:
    """Read the cards in photos, or in folders of photos. A doubtful card is marked with a question mark."""
    files = [file for photo in photos for file in files_for(photo)]
    recognizer = Recognizer()
    taught = TaughtDeck(_taught_pictures(deck, recognizer)) if deck else None
    failures: list[str] = []
    saved: set[str] = set()
    for file in _with_progress(files, "photo"):
        try:
            if _is_folder(file):
                raise PictureError("The folder holds no pictures.")
            picture = read_file(Path(file))
        except PictureError as error:
            failures.append(f'"{file}": {error}')
            _print(json.dumps({"file": file, "error": str(error)}) if as_json else f"{file}: {error}")
            continue
        scan = recognizer.scan(picture)
        if taught:
            scan = taught.improve(scan, picture)
        _print(json.dumps({"file": file, **asdict(scan)}) if as_json else f"{file}: {_in_words(scan)}")
        if save:
            _write(save / _unused_name(Path(file).stem, saved), as_jpeg(outlined(picture, scan)))
    if failures:
        others = f" {len(failures) - 1} more could not be read." if len(failures) > 1 else ""
        raise click.ClickException(failures[0] + others)


def _with_progress(files: list[str], unit: str) -> Iterable[str]:
    """The bar shows on a terminal only."""
    return tqdm(files, unit=unit, leave=False, disable=len(files) < 2 or not sys.stderr.isatty())


def _taught_pictures(folder: Path, recognizer: Recognizer) -> Iterator[tuple[str, Pixels]]:
    files = [str(path) for path in _pictures_in(folder) if not _BACK.search(path.stem)]
    if not files:
        raise click.ClickException(f'"{folder}" holds no pictures of cards.')
    if len(files) > _MOST_TAUGHT:
        raise click.ClickException(f'"{folder}" holds {len(files)} pictures, and a deck may have {_MOST_TAUGHT}.')
    for file in _with_progress(files, "card"):
        try:
            card = parse_card(_COPY_NUMBER.sub("", Path(file).stem))
            yield str(card), cut_out(read_file(Path(file)), recognizer=recognizer)
        except CardError as error:
            raise click.ClickException(f'"{file}" must be named by its card. {error}.') from error
        except PictureError as error:
            raise click.ClickException(f'"{file}": {error}') from error


def files_for(photo: str) -> list[str]:
    """A file exactly as it was given, or the pictures in a folder. An empty folder stands for itself."""
    pictures = list(map(str, _pictures_in(Path(photo)))) if _is_folder(photo) else []
    return pictures or [photo]


def _is_folder(name: str) -> bool:
    return os.path.isdir(name)  # noqa: PTH112 - Path takes "" for ".", and raises on a name that is too long.


def _pictures_in(folder: Path) -> Iterator[Path]:
    """At any depth, leaving out hidden files and what `--save` wrote."""
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in SUFFIXES and path.is_file() and not hidden and not path.name.endswith(_SAVED_SUFFIX):
            yield path


def _in_words(scan: Scan) -> str:
    cards = " ".join(found.card + ("" if found.sure else "?") for found in scan.cards)
    remarks = [f"{len(scan.unread)} unread"] if scan.unread else []
    remarks += [_ADVICE[advice] for advice in scan.advice]
    return (cards or "no cards") + (f" ({', '.join(remarks)})" if remarks else "")


def _print(line: str) -> None:
    tqdm.write(line)
    sys.stdout.flush()


def _unused_name(stem: str, used: set[str]) -> str:
    """Photos from different folders may share a name."""
    name, number = stem, 1
    while name.casefold() in used:
        number += 1
        name = f"{stem}-{number}"
    used.add(name.casefold())
    return name + _SAVED_SUFFIX


def _write(file: Path, content: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    except OSError as error:
        raise click.ClickException(f'"{file}" cannot be written: {error.strerror}.') from error
