"""Download open art from Debian's and npm's registries, and cut it up into one archive for `load_art`.

Needs `apt-get`, `dpkg`, `npm` and `rsvg-convert`. Nothing is installed.
"""

import json
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from tqdm import tqdm

from recognizer.classes import RANKS, SPADES, SUITS
from recognizer.pixels import Pixels
from recognizer.training.drawing.art import cut_font
from recognizer.training.drawing.ink import aspect, pixels, resized, trimmed

DEBIAN = """gnome-cards-data openclipart-png python3-skimage mate-backgrounds lomiri-wallpapers-16.04 ukui-wallpapers
opencv-doc fonts-urw-base35 fonts-dejavu-core fonts-symbola"""
FONTSOURCE = """abril-fatface aldrich alfa-slab-one aleo alice amatic-sc anton antonio archivo-narrow arvo aubrey
barlow-condensed bebas-neue berkshire-swash besley bitter bodoni-moda bree-serif cabin-sketch caprasimo cardo
chakra-petch chewy cinzel cinzel-decorative comic-neue courgette courier-prime creepster domine dosis eb-garamond
fjalla-one fredericka-the-great germania-one graduate iceberg im-fell-english josefin-sans jost kaushan-script
league-gothic libre-baskerville lobster londrina-solid luckiest-guy marcellus medievalsharp merriweather montserrat
nova-square nunito old-standard-tt orbitron oswald pacifico patrick-hand patua-one permanent-marker philosopher
pixelify-sans playfair-display poiret-one purple-purse rajdhani righteous roboto-condensed roboto-slab rokkitt
saira-stencil-one sanchez satisfy special-elite spicy-rice teko uncial-antiqua unifrakturcook unifrakturmaguntia
yanone-kaffeesatz yeseva-one zilla-slab"""
ICONS = "@iconify-json/game-icons"
DECKS = """ancient_french anglo anglo_modern anglo_poker atlasnye bellot berlin dondorf guyenne-classic lattmann
neoclassical orell paris plastic rheinland slavic_costumes tarocco tigullio Атласные"""
CLIP_ART = "people animals decorations plants food recreation/holiday recreation/party recreation/toys"
SAMPLE_PHOTOS = """astronaut brick camera chelsea coffee coins grass gravel ihc motorcycle_left page text aero1 aloeL
baboon basketball1 board box_in_scene building butterfly chicky_512 digits fruits graf1 home imageTextN leuvenA left01
licenseplate_motion messi5 notes rubberwhale1 smarties squirrel_cls starry_night stuff sudoku"""

Piece = tuple[str, Pixels]
"""A picture and its name in the archive: shelf/owner/item."""


class FetchError(Exception):
    """The art could not be had."""


def fetch_art(archive: Path) -> None:
    """Write the archive, whole or not at all."""
    missing = [tool for tool in ("apt-get", "dpkg", "npm", "rsvg-convert") if not shutil.which(tool)]
    if missing:
        raise FetchError(f"fetching the art needs {', '.join(missing)}; use --plain to train without it")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        _download(root)
        with zipfile.ZipFile(root / "art.zip", "w") as files:
            for cut in tqdm((_decks, _fonts, _icons, _clip_art, _photos), "Cutting art"):
                for name, picture in cut(root):
                    files.writestr(name, _encoded(picture))
        archive.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(root / "art.zip", archive)


def _encoded(picture: Pixels) -> bytes:
    if picture.ndim == 2:
        return cv2.imencode(".png", picture)[1].tobytes()
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 82])[1].tobytes()


def _run(*command: str, folder: Path | None = None, given: bytes | None = None) -> bytes:
    done = subprocess.run(command, cwd=folder, input=given, capture_output=True, check=False)
    if done.returncode:
        raise FetchError(f"{command[0]} failed: {done.stderr.decode(errors='replace').strip()[-300:]}")
    return done.stdout


def _download(root: Path) -> None:
    _run("apt-get", "download", *DEBIAN.split(), folder=root)
    for package in root.glob("*.deb"):
        _run("dpkg", "-x", str(package), str(root))
    _run("npm", "pack", "--silent", ICONS, *(f"@fontsource/{name}" for name in FONTSOURCE.split()), folder=root)
    for package in root.glob("*.tgz"):
        with tarfile.open(package) as files:
            files.extractall(root / "npm" / package.stem, filter="data")


def _render(svg: bytes, width: int) -> Pixels:
    png = _run("rsvg-convert", "--background-color=white", f"--width={width}", given=svg)
    return pixels(np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR)))


def _ink_where(card: Pixels, wanted: Callable[[float, float, float, float], bool]) -> Pixels | None:
    """The blots of ink whose left, top, width and height, as fractions of the card, are wanted."""
    ink = np.clip((225 - card.min(axis=2).astype(int)) * 2.2, 0, 255).astype(np.uint8)
    count, blots, boxes, _ = cv2.connectedComponentsWithStats((ink > 128).astype(np.uint8))
    kept = [blot for blot in range(1, count) if wanted(*(boxes[blot, :4] / np.tile(ink.shape[::-1], 2)))]
    if not kept:
        return None
    return trimmed(ink * pixels(cv2.dilate(np.isin(blots, kept).astype(np.uint8), np.ones((3, 3)))))


def _is_rank(left: float, top: float, width: float, height: float) -> bool:
    return top < 0.075 and left < 0.17 and left + width < 0.26 and 0.055 < height < 0.17 and width > 0.012


def _is_small_pip(left: float, top: float, width: float, height: float) -> bool:
    return left + width < 0.22 and 0.1 < top < 0.22 and 0.04 < height < 0.13


def _is_large_pip(left: float, top: float, width: float, height: float) -> bool:
    return left < 0.5 < left + width and top < 0.3 and 0.08 < height < 0.3 and width < 0.4


def _middle(card: Pixels, across: float, down: float) -> Pixels:
    """What is left of a card without these shares of each side."""
    x, y = round(card.shape[1] * across), round(card.shape[0] * down)
    return resized(card[y:-y, x:-x], 200, 320)


def _decks(root: Path) -> Iterator[Piece]:
    """Each sheet has a row for each suit, and then one with two Jokers and a back."""
    for deck in DECKS.split():
        sheet = _render((root / f"usr/share/aisleriot/cards/{deck}.svgz").read_bytes(), 6500)
        rows = [np.array_split(row, len(RANKS), axis=1) for row in np.array_split(sheet, 5)]
        for rank, card in zip(RANKS, rows[SPADES], strict=True):
            if (glyph := _ink_where(card, _is_rank)) is not None:
                yield f"index_fonts/{deck}/{rank}", glyph
        for suit, row in zip(SUITS, rows, strict=False):
            for size, wanted in enumerate((_is_small_pip, _is_large_pip)):
                if (pip := _ink_where(row[1], wanted)) is not None:
                    yield f"pips/{deck}/{suit}{size}", pip
            for rank, card in zip(RANKS[10:], row[10:], strict=True):
                yield f"courts/{deck}/{rank}{suit}", _middle(card, 0.19, 0.09)
        for number, card in enumerate(rows[4][:2]):
            yield f"jesters/{deck}/{number}", _middle(card, 0.18, 0.13)
        yield f"backs/{deck}/0", _middle(rows[4][2], 0.05, 0.04)


def _fonts(root: Path) -> Iterator[Piece]:
    debian = [path for path in (root / "usr/share/fonts").rglob("*.[ot]tf") if not path.is_symlink()]
    unlettered = ("Italic", "Oblique", "D050", "Symbols")
    paths = [path for path in debian if not any(word in path.name for word in unlettered)]
    paths += root.glob("npm/*/package/files/*-latin-[47]00-normal.woff")
    for path in sorted(paths):
        font = ImageFont.truetype(path, 100)
        for letter, glyph in cut_font(font).items():
            yield f"fonts/{path.stem}/{letter}", glyph
        if path.stem.startswith(("DejaVu", "Symbola")):
            for suit, sign in zip(SUITS, "♣♦♥♠", strict=True):
                page = Image.new("L", (200, 200))
                ImageDraw.Draw(page).text((30, 30), sign, 255, font)
                yield f"pips/{path.stem}/{suit}", trimmed(np.asarray(page))


def _icons(root: Path) -> Iterator[Piece]:
    icons = json.loads(next(root.glob("npm/iconify*/package/icons.json")).read_text())["icons"]
    for number, (name, icon) in enumerate(sorted(icons.items())):
        if any(word in name for word in ("card", "spade", "heart", "club", "diamond", "poker")):
            continue
        is_jester = any(word in name for word in ("jester", "clown", "juggler", "acrobat", "imp-laugh", "drama"))
        if is_jester or number % 10 == 0:
            svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{icon["body"]}</svg>'
            picture = _render(svg.encode(), 200)
            yield (f"jesters/{name}/0", picture) if is_jester else (f"icons/{name}/0", trimmed(255 - picture[..., 0]))


def _clip_art(root: Path) -> Iterator[Piece]:
    for topic in CLIP_ART.split():
        for path in sorted((root / "usr/share/openclipart/png" / topic).rglob("*.png")):
            if path.is_symlink() or path.stat().st_size > 400_000 or "card" in path.name:
                continue
            with Image.open(path) as drawing:
                if not 150 < max(drawing.size) < 2500:
                    continue
                page = Image.new("RGBA", drawing.size, "white")
                page.alpha_composite(drawing.convert("RGBA"))
            page.thumbnail((240, 240))
            if np.mean(np.asarray(page.convert("L")) < 200) < 0.05:  # all but blank
                continue
            shelf = "jesters" if "clown_" in path.name and topic == "people" else "figures"
            yield f"{shelf}/{path.parent.name}/{path.stem}", pixels(cv2.cvtColor(np.asarray(page), cv2.COLOR_RGBA2BGR))


def _photos(root: Path) -> Iterator[Piece]:
    paths = sorted(path for path in (root / "usr/share/backgrounds").rglob("*.jpg") if not path.is_symlink())
    for samples in ("usr/lib/python3/dist-packages/skimage/data", "usr/share/doc/opencv-doc/examples/data"):
        paths += sorted(path for path in (root / samples).glob("*.[jp][pn]g") if path.stem in SAMPLE_PHOTOS.split())
    for number, path in enumerate(paths):
        if (photo := cv2.imread(str(path))) is not None:
            yield f"photos/{number}/0", resized(pixels(photo), 600 * aspect(pixels(photo)), 600)
