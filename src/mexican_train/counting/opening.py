"""Turns a photo's file into upright pixels."""

import io
import struct
import warnings

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from mexican_train.counting.limits import BEST_SIDE, MAX_PIXELS, PhotoError
from mexican_train.counting.outlines import Array
from mexican_train.counting.views import GRAY
from mexican_train.rules.messages import Message

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
SIDEWAYS = (5, 6, 7, 8)  # The EXIF orientations that swap width and height.


def open_photo(photo: bytes) -> tuple[Array, tuple[int, int]]:
    """The RGB pixels, shrunk to BEST_SIDE, and the width and height that they had before."""
    try:
        # Pillow warns of odd metadata, and of sizes that are refused here anyway.
        with warnings.catch_warnings(action="ignore"):
            return _decoded(Image.open(io.BytesIO(photo), formats=FORMATS))
    except Image.DecompressionBombError as error:
        raise PhotoError(
            Message(
                "photo.too_many_pixels",
                "The photo is too large: it can't be over {most} megapixels.",
                most=MAX_PIXELS // 1_000_000,
            )
        ) from error
    except UnidentifiedImageError as error:
        raise PhotoError(
            Message("photo.not_a_picture", "That file isn't a JPEG, PNG, WebP or HEIC photo.")
        ) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise PhotoError(
            Message("photo.damaged", "The photo is damaged or incomplete. Try taking it again.")
        ) from error


def jpeg_of(picture: Array) -> bytes:
    file = io.BytesIO()
    Image.fromarray(picture).save(file, "JPEG", quality=85)
    return file.getvalue()


def _orientation_of(image: Image.Image) -> object:
    """A picture whose EXIF can't be read is taken as upright."""
    image.load()  # A PNG's EXIF may follow its pixels, whose damage mustn't be excused.
    try:
        return image.getexif().get(ExifTags.Base.Orientation)
    except (SyntaxError, struct.error):
        return None


def _decoded(image: Image.Image) -> tuple[Array, tuple[int, int]]:
    width, height = image.size  # Only the header has been read so far.
    if width * height > MAX_PIXELS:
        raise Image.DecompressionBombError
    # A JPEG decodes much faster at a half or a quarter of its size.
    image.draft("RGB", (min(BEST_SIDE * 9 // 16, width, height),) * 2)
    orientation = _orientation_of(image)
    if orientation in SIDEWAYS:
        width, height = height, width
    if image.mode == "I;16":  # Converting would clip these levels, and not scale them.
        image = image.point(lambda level: level / 256)
    if image.mode != "RGB" or image.has_transparency_data:
        image = image.convert("RGBA")
    image.thumbnail((BEST_SIDE, BEST_SIDE), Image.Resampling.BILINEAR, reducing_gap=1)
    flat = Image.new("RGB", image.size, GRAY)
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    # Pillow would write the rest of the EXIF out again, and fail on any odd entry.
    flat.getexif()[ExifTags.Base.Orientation] = orientation
    return np.asarray(ImageOps.exif_transpose(flat)), (width, height)
