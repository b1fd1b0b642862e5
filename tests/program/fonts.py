"""Alters copies of the bundled fonts, to stand for the fonts that users bring."""

import os
import struct
from unittest import mock

from program import CHECKOUT, ProgramTest

USES = ("text", "headings", "labels", "digits", "clues", "large-print")


def tables_of(font: bytes) -> dict[bytes, tuple[int, int]]:
    """For each table, where its entry in the directory is, and where the table is."""
    entries = range(12, 12 + 16 * struct.unpack_from(">H", font, 4)[0], 16)
    return {font[entry:entry + 4]: (entry, struct.unpack_from(">I", font, entry + 8)[0]) for entry in entries}


def glyphs_of(font: bytes) -> dict[int, int]:
    """The glyph for each character, from the font's character map of format 4."""
    cmap = tables_of(font)[b"cmap"][1]
    starts = [cmap + struct.unpack_from(">I", font, cmap + 8 + 8 * index)[0]
              for index in range(struct.unpack_from(">H", font, cmap + 2)[0])]

    def word(at: int) -> int:
        return int.from_bytes(font[at:at + 2], "big")

    table = next(start for start in starts if word(start) == 4)
    stride = word(table + 6)
    glyphs = {}
    for end in range(table + 14, table + 12 + stride, 2):
        first, delta, offset = (word(end + 2 + stride * column) for column in (1, 2, 3))
        for code in range(first, word(end) + 1):
            base = word(end + 2 + stride * 3 + offset + 2 * (code - first)) if offset else code
            glyphs[code] = (base + delta) % 0x10000
    return glyphs


def altered_font(without: str = "", fs_type: int = 0) -> bytes:
    """Andika, without some characters and with other embedding rights."""
    original = (CHECKOUT / "fonts/Andika-Regular.ttf").read_bytes()
    kept = [(code, glyph) for code, glyph in sorted(glyphs_of(original).items()) if chr(code) not in without]
    groups = b"".join(struct.pack(">III", code, code, glyph) for code, glyph in kept)
    cmap = struct.pack(">HHHHIHHIII", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(kept)) + groups
    font = bytearray(original + bytes(-len(original) % 4))
    tables = tables_of(original)
    struct.pack_into(">II", font, tables[b"cmap"][0] + 8, len(font), len(cmap))
    struct.pack_into(">H", font, tables[b"OS/2"][1] + 8, fs_type)
    return bytes(font + cmap)


class FontTest(ProgramTest):
    def bring_font(self, uses=USES, **changes):
        (self.folder / "own.ttf").write_bytes(altered_font(**changes))
        self.write("own.yaml", "fonts:\n" + "".join(f"  {use}: own.ttf\n" for use in uses))

    def install(self, **files):
        """Leaves the system with these fonts alone, given as bytes."""
        installed = self.folder / "installed"
        installed.mkdir(exist_ok=True)
        for name, font in files.items():
            (installed / f"{name}.ttf").write_bytes(font)
        settings = self.write("fonts.conf", f"<fontconfig><dir>{installed}</dir>"
                              f"<cachedir>{self.folder}/font-cache</cachedir></fontconfig>")
        environment = mock.patch.dict(os.environ, FONTCONFIG_FILE=str(settings))
        environment.start()
        self.addCleanup(environment.stop)
