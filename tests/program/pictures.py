"""Small pictures of PDF pages: drawing them with Ghostscript, keeping them as PNG, and comparing them."""

import struct
import subprocess
import tempfile
import zlib
from pathlib import Path
from typing import NamedTuple

# Each pixel is the mean of this many by this many dots. Drawn straight at a low resolution, every thin line would be
# one pixel wide whatever its weight.
DOTS = 8
# Stored pictures have 16 shades, which halves their size and moves no value by more than 8.
SHADES = bytes(17 * round(value / 17) for value in range(256))
# An edge that rounds to the next dot moves a pixel by 255 / DOTS. No value may be further off than that and the 8.
PLAIN = 40
# A changed tint or weight is faint but wide, so few values may be off even by this much.
FAINT = 12
FAINT_SHARE = 0.005

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


class Picture(NamedTuple):
    width: int
    height: int
    channels: int  # 1 for grey, 3 for RGB.
    values: bytes  # Row after row.

    def rounded(self):
        return self._replace(values=self.values.translate(SHADES))


def draw_pages(pdf, pages, dpi, colour=False):
    """The pictures of a PDF's pages, by page number."""
    pages = sorted(set(pages))
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["gs", "-q", "-dBATCH", "-dNOPAUSE", f"-sDEVICE=tiffscaled{24 if colour else 8}",
                        "-sCompression=none", "-dMaxStripSize=0", "-dAdjustWidth=0", "-dGridFitTT=0",
                        f"-r{dpi * DOTS}", f"-dDownScaleFactor={DOTS}", "-dMaxBitmap=200000000",
                        f"-sPageList={','.join(map(str, pages))}", f"-sOutputFile={folder}/%03d.tif", pdf], check=True)
        return dict(zip(pages, map(read_tiff, sorted(Path(folder).iterdir())), strict=True))


def read_tiff(path):
    """Reads an uncompressed TIFF of one strip."""
    data = path.read_bytes()
    order = "<" if data.startswith(b"II") else ">"
    [start] = struct.unpack_from(order + "I", data, 4)
    [count] = struct.unpack_from(order + "H", data, start)
    entries = struct.iter_unpack(order + "HHI4s", data[start + 2:start + 2 + 12 * count])
    tags = {tag: struct.unpack_from(order + ("H" if form == 3 else "I"), value)[0] for tag, form, _, value in entries}
    width, height, offset, channels = (tags[tag] for tag in (256, 257, 273, 277))
    return Picture(width, height, channels, data[offset:offset + width * height * channels])


def write_png(path, picture):
    def chunk(content):
        return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))

    stride = picture.width * picture.channels
    rows = b"".join(b"\0" + picture.values[at:at + stride] for at in range(0, len(picture.values), stride))
    header = struct.pack(">IIBBBBB", picture.width, picture.height, 8, 0 if picture.channels == 1 else 2, 0, 0, 0)
    path.parent.mkdir(parents=True, exist_ok=True)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 9), b"IEND")
    path.write_bytes(PNG_SIGNATURE + b"".join(map(chunk, chunks)))


def read_png(path):
    """Reads what `write_png` wrote: one block of data, with no row filtered."""
    data = path.read_bytes()
    width, height, _, colour = struct.unpack_from(">IIBB", data, data.index(b"IHDR") + 4)
    channels = 3 if colour else 1
    rows = bytearray(zlib.decompressobj().decompress(data[data.index(b"IDAT") + 4:]))
    filters = slice(None, None, width * channels + 1)
    if any(rows[filters]) or len(rows) != (width * channels + 1) * height:
        raise ValueError(f"another program has rewritten {path}; delete it and run scripts/renew-references")
    del rows[filters]
    return Picture(width, height, channels, bytes(rows))


def how_it_differs(stored, drawn):
    """A few words on how a new picture departs from a stored one, or None if it is within the tolerance."""
    if stored[:3] != drawn[:3]:
        return f"{drawn.width}×{drawn.height} pixels, was {stored.width}×{stored.height}"
    if stored == drawn.rounded():
        return None
    gaps = [abs(old - new) for old, new in zip(stored.values, drawn.values)]
    faint = sum(gap > FAINT for gap in gaps)
    if max(gaps) <= PLAIN and faint <= FAINT_SHARE * len(gaps):
        return None
    return f"{faint / len(gaps):.2%} of it differs, by up to {max(gaps)} of 255"


def difference(before, after):
    """Ink that has gone is red and new ink is blue, over a pale copy of the rest. Top left corners are aligned."""
    def grey(picture, x, y):
        if x >= picture.width or y >= picture.height:
            return 255
        at = (y * picture.width + x) * picture.channels
        return sum(picture.values[at:at + picture.channels]) // picture.channels

    width, height = max(before.width, after.width), max(before.height, after.height)
    values = bytearray()
    for y in range(height):
        for x in range(width):
            old, new = grey(before, x, y), grey(after, x, y)
            if abs(old - new) <= FAINT:
                values.extend([192 + new // 4] * 3)
            else:
                pale = max(0, 160 - 2 * abs(old - new))
                values.extend((255, pale, pale) if new > old else (pale, pale, 255))
    return Picture(width, height, 3, bytes(values))
