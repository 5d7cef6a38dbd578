"""Any picture becomes a small square JPEG, without its metadata."""

import io
import warnings

from frontier_desk.tabletop.messages import Refusal, say

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
MOST_MEGABYTES = 40
MOST_MEGAPIXELS = 80
SIDE = 512
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")


def as_portrait(name: str, data: bytes, *, keep_if_fit: bool = False) -> bytes:
    from PIL import Image, ImageOps

    huge = Refusal(say("{name} is over {most} megapixels.", name=name, most=MOST_MEGAPIXELS))
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise huge
            if keep_if_fit and (image.format, image.size, image.mode) == (
                "JPEG",
                (SIDE, SIDE),
                "RGB",
            ):
                image.load()
                return data
            image.draft("RGB", (2 * SIDE, 2 * SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise huge from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refusal(say("{name} is not a picture that can be read.", name=name)) from error
    # Faces are usually above the middle.
    square = ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.25))
    paper = Image.new("RGB", square.size, "white")
    paper.paste(square, mask=square)
    jpeg = io.BytesIO()
    paper.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()
