"""A photograph as an engraving: wavy lines that swell where it is dark."""

import io
from functools import lru_cache
from itertools import chain
from math import sin
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_LINES = 100
_STEPS = 200
"""How many times a line may change its width."""
_STEP = 10
SIDE = _STEPS * _STEP
"""The outlines are in whole units of a square this large, which keeps them short."""
_PITCH = SIDE // _LINES
_RELIEF = 26
"""How far the lines rise over the light parts, as if those stood out."""


@lru_cache(maxsize=16)
def engraved(picture: bytes) -> str:
    """PDF operators that fill the lines. Empty for a picture that cannot be read."""
    from PIL import ImageFilter

    tones = _tones(picture)
    if tones is None:
        return ""
    levels = tones.tobytes()
    relief = tones.filter(ImageFilter.GaussianBlur(7)).tobytes()
    return "\n".join(_line(number, levels, relief) for number in range(-2, _LINES + 2))


def _tones(picture: bytes) -> "Image | None":
    """In greys that use the whole range, with the features sharpened and the corners faded."""
    import PIL.Image
    from PIL import ImageFilter, ImageOps

    size = _STEPS, _STEPS
    try:
        photograph = PIL.Image.open(io.BytesIO(picture), formats=["JPEG", "PNG"])
        photograph.draft("L", size)
        tones = ImageOps.fit(photograph.convert("L"), size)
    except (OSError, PIL.Image.DecompressionBombError):
        return None
    tones = ImageOps.autocontrast(tones, cutoff=1)
    tones = PIL.Image.blend(tones, ImageOps.equalize(tones), 0.25)
    tones = tones.filter(ImageFilter.UnsharpMask(radius=14, percent=35, threshold=0))
    tones = tones.filter(ImageFilter.UnsharpMask(radius=1.4, percent=130, threshold=2))
    corners = PIL.Image.radial_gradient("L").resize(size).point(_fading)
    return PIL.Image.composite(PIL.Image.new("L", size, 215), tones, corners)


def _fading(distance: int) -> int:
    return min(255, max(0, (distance - 160) * 3))


def _line(number: int, levels: bytes, relief: bytes) -> str:
    """One filled outline: along its upper edge, and back along the lower."""
    upper = []
    lower = []
    level_depth = (number + 0.5) * _PITCH
    start = _row_at(level_depth)
    for step in range(_STEPS):
        depth = level_depth + _RELIEF * (0.5 - relief[start + step] / 255) + 5 * sin(step / 9)
        half = _HALF_WIDTHS[levels[_row_at(depth) + step]]
        x = step * SIDE // (_STEPS - 1)
        upper.append(f"{x} {int(SIDE - depth + half)} l")
        lower.append(f"{x} {int(SIDE - depth - half)} l")
    outline = " ".join(chain(upper, reversed(lower)))
    return f"0 {int(SIDE - level_depth)} m {outline} f"


def _row_at(depth: float) -> int:
    return min(_STEPS - 1, max(0, int(depth) // _STEP)) * _STEPS


_HALF_WIDTHS = [0.54 * _PITCH * (1 - level / 255) ** 1.35 for level in range(256)]
"""By grey level. Middle greys are kept light, since ink spreads."""
