"""Any picture becomes a small square JPEG, without its metadata."""

from frontier_desk.exchange.pictures import as_jpeg, is_sound, read_picture

SIDE = 512


def is_portrait(data: bytes) -> bool:
    """Whether it is one already, and so can be kept as it is."""
    return is_sound(data, ["JPEG"], lambda image: (image.size, image.mode) == ((SIDE, SIDE), "RGB"))


def as_portrait(name: str, data: bytes) -> bytes:
    """The picture in the file called `name`, upright, cropped and laid on white."""
    from PIL import ImageOps

    picture = read_picture(name, data, 2 * SIDE)
    # Faces are usually above the middle.
    square = ImageOps.fit(picture, (SIDE, SIDE), centering=(0.5, 0.25))
    return as_jpeg(square, quality=85)
