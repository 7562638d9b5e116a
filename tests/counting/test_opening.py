import io
import random
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image

from mexican_train.counting import BEST_SIDE, MAX_BYTES, PhotoError, count_photo
from mexican_train.counting.opening import FORMATS, open_photo

QUARTERS = [[(220, 30, 30), (30, 220, 30)], [(30, 30, 220), (230, 230, 230)]]
UPRIGHT = np.array(QUARTERS, np.uint8).repeat(32, axis=0).repeat(48, axis=1)
# How a camera stores an upright scene under each EXIF orientation.
STORED = {
    1: UPRIGHT,
    2: UPRIGHT[:, ::-1],
    3: UPRIGHT[::-1, ::-1],
    4: UPRIGHT[::-1],
    5: UPRIGHT.swapaxes(0, 1),
    6: np.rot90(UPRIGHT),
    7: UPRIGHT[::-1, ::-1].swapaxes(0, 1),
    8: np.rot90(UPRIGHT, -1),
}


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def assert_it_looks_like(picture, expected):
    assert picture.shape == expected.shape
    assert np.abs(picture.astype(int) - expected).mean() < 8


def refusal(photo):
    with pytest.raises(PhotoError) as caught:
        count_photo(photo)
    return caught.value.message.code


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("orientation", STORED)
def test_every_kind_of_photo_is_turned_as_its_exif_says(kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    picture, size = open_photo(
        saved(Image.fromarray(STORED[orientation]), kind, exif=exif.tobytes())
    )
    assert size == (96, 64)
    assert_it_looks_like(picture, UPRIGHT)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("exif", [b"not EXIF", b"MM\0*"], ids=["garbled", "cut short"])
def test_a_sound_picture_opens_though_its_exif_is_broken(kind, exif):
    photo = saved(Image.fromarray(UPRIGHT), kind, exif=b"Exif\0\0" + exif)
    assert_it_looks_like(open_photo(photo)[0], UPRIGHT)


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("L", "JPEG"), ("P", "PNG")])
def test_a_photo_need_not_be_stored_as_rgb(mode, kind):
    image = Image.fromarray(UPRIGHT).convert(mode)
    assert_it_looks_like(open_photo(saved(image, kind))[0], np.asarray(image.convert("RGB")))


def test_sixteen_bit_grays_keep_their_shades():
    picture, _ = open_photo(saved(Image.fromarray(UPRIGHT[..., 0].astype(np.uint16) * 257), "PNG"))
    assert_it_looks_like(picture, UPRIGHT[..., [0, 0, 0]])


def test_what_is_transparent_is_not_seen():
    image = Image.fromarray(UPRIGHT)
    image.putalpha(0)
    assert np.ptp(open_photo(saved(image, "PNG"))[0]) == 0


def test_a_large_photo_is_shrunk_but_its_size_is_told():
    picture, size = open_photo(saved(Image.new("RGB", (4000, 3000)), "JPEG"))
    assert (size, picture.shape) == ((4000, 3000), (BEST_SIDE * 3 // 4, BEST_SIDE, 3))


@pytest.mark.parametrize("size", [(1, 1), (1, 5000), (5000, 2), (60, 60)])
def test_a_sliver_of_a_picture_has_no_dominoes(size):
    assert count_photo(saved(Image.new("RGB", size), "PNG")).dominoes == ()


@pytest.mark.parametrize(
    "file", [b"", b"12-5 3-0", b"%PDF-1.7", saved(Image.new("L", (9, 9)), "TIFF")]
)
def test_another_kind_of_file_is_refused(file):
    assert refusal(file) == "photo.not_a_picture"


def test_too_many_bytes_are_refused():
    assert refusal(bytes(MAX_BYTES + 1)) == "photo.too_many_bytes"


@pytest.mark.parametrize("side", [8001, 10_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    png = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    huge = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    assert refusal(huge) == "photo.too_many_pixels"


@pytest.mark.parametrize("kind", FORMATS)
def test_a_photo_that_was_cut_short_is_refused(kind):
    noise = np.random.default_rng(0).integers(256, size=(64, 64, 3), dtype=np.uint8)
    photo = saved(Image.fromarray(noise), kind)
    assert refusal(photo[: len(photo) * 2 // 3]) == "photo.damaged"


@pytest.mark.parametrize("kind", FORMATS)
def test_a_photo_with_bytes_changed_opens_or_is_refused(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "A camera"
    photo, rng = saved(Image.fromarray(UPRIGHT), kind, exif=exif.tobytes()), random.Random(0)
    outcomes = set()
    for _ in range(100):
        damaged = bytearray(photo)
        damaged[rng.randrange(len(photo))] ^= 1 << rng.randrange(8)
        try:
            outcomes.add(open_photo(bytes(damaged))[0].shape[2])
        except PhotoError:
            outcomes.add("refused")
    assert outcomes == {3, "refused"}
