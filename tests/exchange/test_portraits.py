"""Whatever picture a camera or an editor saved becomes an upright portrait, or is refused."""

import io
import struct
from random import Random

import pytest
from PIL import Image

from frontier_desk.exchange.portraits import as_portrait, is_portrait
from frontier_desk.tabletop.messages import Refusal

ORIENTATION, RESOLUTION, MAKE = 0x0112, 0x011A, 0x010F
ASCII, SHORT, FLOAT = 2, 3, 11


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def black_on_the_left():
    image = Image.new("RGB", (64, 64), "white")
    image.paste("black", (0, 0, 32, 64))
    return image


def exif(*tags):
    """Each tag is its number, its type, its count and four bytes of value."""
    entries = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(4)


def dark_side(portrait):
    grey = Image.open(io.BytesIO(portrait)).convert("L")
    sides = {"left": (40, 256), "top": (256, 40), "right": (472, 256), "bottom": (256, 472)}
    return min(sides, key=lambda side: grey.getpixel(sides[side]))


@pytest.mark.parametrize(
    "mistyped", [(RESOLUTION, ASCII, 3, b"72\0\0"), (MAKE, FLOAT, 1, b"\0\0\x80\x3f")]
)
def test_a_rotated_jpeg_with_a_mistyped_tag_is_set_upright(mistyped):
    metadata = exif((ORIENTATION, SHORT, 1, b"\6\0\0\0"), mistyped)
    assert (
        dark_side(as_portrait("a.jpg", saved(black_on_the_left(), "JPEG", exif=metadata))) == "top"
    )


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize(("turn", "side"), [(1, "left"), (2, "right"), (6, "top"), (8, "bottom")])
def test_each_format_is_turned_once(format, turn, side):
    metadata = Image.Exif()
    metadata[ORIENTATION] = turn
    assert dark_side(as_portrait("a", saved(black_on_the_left(), format, exif=metadata))) == side


@pytest.mark.parametrize(
    ("mode", "level", "format"),
    [
        ("I;16", 0x4000, "PNG"),
        ("I;16", 0x4000, "TIFF"),
        ("I;16B", 0x4000, "TIFF"),
        ("F", 0.25, "TIFF"),
    ],
)
def test_a_deep_grey_keeps_its_shade(mode, level, format):
    portrait = as_portrait("a", saved(Image.new(mode, (8, 8), level), format))
    assert Image.open(io.BytesIO(portrait)).getpixel((9, 9)) == pytest.approx((64, 64, 64), abs=2)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF", "TIFF"])
def test_a_mangled_picture_is_read_or_refused(format):
    metadata = exif((ORIENTATION, SHORT, 1, b"\6\0\0\0"))
    sound = saved(black_on_the_left().resize((8, 8)), format, exif=metadata)
    random = Random(1)
    for _ in range(8):
        mangled = bytearray(sound)
        mangled[random.randrange(min(len(sound), 80))] = random.randrange(8)
        try:
            assert is_portrait(as_portrait("face", bytes(mangled)))
        except Refusal as refusal:
            assert "face is" in str(refusal)


def test_a_portrait_that_is_cut_short_is_not_kept():
    portrait = as_portrait("a", saved(black_on_the_left(), "PNG"))
    assert is_portrait(portrait)
    assert not is_portrait(portrait[: len(portrait) // 2])
