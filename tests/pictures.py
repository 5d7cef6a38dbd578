"""Pictures to test with."""

import io

from PIL import Image


def plain_picture(colour="tan", size=(300, 200), kind="PNG", **options):
    """The bytes of a file, all in one colour."""
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, kind, **options)
    return data.getvalue()
