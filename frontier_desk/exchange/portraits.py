"""Any picture becomes a small square JPEG, without its metadata."""

import io
import warnings

from frontier_desk.exchange.pictures import as_jpeg, read_picture

SIDE = 512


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
    from PIL import ImageOps

    picture = read_picture(name, data, 2 * SIDE)
    # Faces are usually above the middle.
    square = ImageOps.fit(picture, (SIDE, SIDE), centering=(0.5, 0.25))
    return as_jpeg(square, quality=85)
