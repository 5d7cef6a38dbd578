"""Any picture becomes an upright JPEG or PNG, fit for a map and without its metadata."""

import io
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

from frontier_desk.exchange.files import MEGABYTE, too_large
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.messages import Refusal, say

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".avif", ".tif", ".tiff")
_MARKS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
MOST_MEGABYTES = 40
MOST_MEGAPIXELS = 80
MOST_SIDE = 6000
"""In pixels. A larger picture is scaled down to this."""

_MOST_BYTES_KEPT = 10 * MEGABYTE
_MOST_PIXELS_IN_A_PNG = 4_000_000
_MOST_PIXELS_PRINTED_AS_THEY_ARE = 500_000
_SIDE_ON_PAPER = 2100
_HARMLESS_INFO = ("jfif", "dpi", "progressi", "transparency", "gamma", "srgb", "aspect")
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF", "TIFF")
_ORIENTATION_TAG = 0x0112
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
"""What sets a picture upright, for each EXIF orientation."""


def starts_as_picture(source: Source) -> bool:
    return source.start.startswith(_MARKS)


def as_picture(name: str, data: bytes) -> bytes:
    """The picture in the file called `name`. One that needs no change keeps its bytes."""
    if len(data) > MOST_MEGABYTES * MEGABYTE:
        raise too_large(name, MOST_MEGABYTES)
    if is_picture(data):
        return data
    picture = read_picture(name, data, MOST_SIDE)
    picture.thumbnail((MOST_SIDE, MOST_SIDE))
    picture.info = {}
    is_photograph = data.startswith(b"\xff\xd8")
    if not is_photograph and picture.width * picture.height <= _MOST_PIXELS_IN_A_PNG:
        png = io.BytesIO()
        picture.save(png, "PNG", compress_level=3)
        if png.tell() <= _MOST_BYTES_KEPT // 4:
            return png.getvalue()
    for quality in (88, 70, 45, 20, 5):
        jpeg = as_jpeg(picture, quality)
        if len(jpeg) <= _MOST_BYTES_KEPT:
            break
    return jpeg


def for_paper(picture: bytes) -> bytes:
    """One that the library holds. A large one becomes a JPEG of the size that a page can show."""
    import PIL.Image

    try:
        width, height = PIL.Image.open(io.BytesIO(picture)).size
        if width * height <= _MOST_PIXELS_PRINTED_AS_THEY_ARE:
            return picture
        smaller = read_picture("", picture, _SIDE_ON_PAPER)
    except (OSError, Refusal):
        return b""
    smaller.thumbnail((_SIDE_ON_PAPER, _SIDE_ON_PAPER))
    return as_jpeg(smaller, quality=90)


def suffix_of(picture: bytes) -> str:
    """For a file of a picture that the library holds."""
    return ".png" if picture.startswith(b"\x89PNG") else ".jpg"


def as_jpeg(picture: "Image", quality: int) -> bytes:
    """Laid on white."""
    import PIL.Image

    paper = PIL.Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    jpeg = io.BytesIO()
    paper.save(jpeg, "JPEG", quality=quality)
    return jpeg.getvalue()


def read_picture(name: str, data: bytes, side: int) -> "Image":
    """Upright, in RGBA. A JPEG far larger than `side` is decoded smaller."""
    import PIL.Image

    try:
        with warnings.catch_warnings(action="ignore"):
            return _decoded(data, side)
    except PIL.Image.DecompressionBombError as error:
        message = say("{name} is over {most} megapixels.", name=name, most=MOST_MEGAPIXELS)
        raise Refusal(message) from error
    except Exception as error:  # A broken picture raises nearly anything.
        raise Refusal(say("{name} is not a picture that can be read.", name=name)) from error


def _decoded(data: bytes, side: int) -> "Image":
    import PIL.Image

    image = PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
        raise PIL.Image.DecompressionBombError
    image.draft("RGB", (side, side))
    image.load()
    picture = _in_eight_bits(image).convert("RGBA")
    if turn := _turn_of(image):
        return picture.transpose(PIL.Image.Transpose[turn])
    return picture


def _turn_of(image: "Image") -> str | None:
    """Reads this one tag. Pillow's `exif_transpose` writes them all again, and so trips on any
    that a camera has mistyped."""
    try:
        return _TURNS.get(image.getexif().get(_ORIENTATION_TAG, 1))
    except Exception:  # Broken metadata is no reason to refuse a sound picture.
        return None


def _in_eight_bits(image: "Image") -> "Image":
    """Pillow clips deeper greys to white instead of scaling them."""
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda level: level / 257)
    if image.mode == "F":
        return image.point(lambda level: level * 255)
    return image


def is_picture(data: bytes) -> bool:
    """Whether the library can keep it as it is."""

    def suits(image: "Image") -> bool:
        return max(image.size) <= MOST_SIDE and image.mode in ("RGB", "RGBA", "L", "P")

    return len(data) <= _MOST_BYTES_KEPT and is_sound(data, ["JPEG", "PNG"], suits)


def is_sound(data: bytes, formats: list[str], suits: Callable[["Image"], bool]) -> bool:
    """Whether it is an unbroken picture in one of the formats. `suits` sees it before decoding."""
    import PIL.Image

    try:
        with warnings.catch_warnings(action="ignore"):
            image = PIL.Image.open(io.BytesIO(data), formats=formats)
            if not suits(image):
                return False
            # Decoding it small finds the same faults in less time.
            image.draft(image.mode, (1, 1))
            image.load()
    except Exception:  # A broken picture raises nearly anything.
        return False
    return True
