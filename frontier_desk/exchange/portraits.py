"""Any picture becomes a small square JPEG, without its metadata."""

import io
import warnings
from typing import TYPE_CHECKING

from frontier_desk.tabletop.messages import Refusal, say

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".avif", ".tif", ".tiff")
MOST_MEGABYTES = 40
MOST_MEGAPIXELS = 80
SIDE = 512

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


def is_portrait(data: bytes) -> bool:
    """Whether it is one already, and so can be kept as it is."""
    import PIL.Image

    try:
        with warnings.catch_warnings(action="ignore"):
            image = PIL.Image.open(io.BytesIO(data), formats=["JPEG"])
            if image.size != (SIDE, SIDE) or image.mode != "RGB":
                return False
            # Decoding it small finds the same faults in less time.
            image.draft("RGB", (1, 1))
            image.load()
    except Exception:  # A broken picture raises nearly anything.
        return False
    return True


def as_portrait(name: str, data: bytes) -> bytes:
    """The picture in the file called `name`, upright, cropped and laid on white."""
    import PIL.Image
    from PIL import ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            picture = _decoded(data)
    except PIL.Image.DecompressionBombError as error:
        message = say("{name} is over {most} megapixels.", name=name, most=MOST_MEGAPIXELS)
        raise Refusal(message) from error
    except Exception as error:  # A broken picture raises nearly anything.
        raise Refusal(say("{name} is not a picture that can be read.", name=name)) from error
    # Faces are usually above the middle.
    square = ImageOps.fit(picture, (SIDE, SIDE), centering=(0.5, 0.25))
    paper = PIL.Image.new("RGB", square.size, "white")
    paper.paste(square, mask=square)
    jpeg = io.BytesIO()
    paper.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def _decoded(data: bytes) -> "Image":
    """Upright, in RGBA."""
    import PIL.Image

    image = PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
        raise PIL.Image.DecompressionBombError
    image.draft("RGB", (2 * SIDE, 2 * SIDE))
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
