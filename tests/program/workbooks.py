"""Writes small .xlsx workbooks, part by part, in the ways that spreadsheet programs do."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from xml.sax.saxutils import escape

SPREADSHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts: Mapping[str, str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


def links(*targets: tuple[str, str]) -> str:
    items = "".join(f'<Relationship Id="link{index}" Type="{LINKS}/{sort}" Target="{target}"/>'
                    for index, (sort, target) in enumerate(targets))
    return f'<Relationships xmlns="{PACKAGE}">{items}</Relationships>'


def rows_of(text: str) -> str:
    """A sheet's XML for lines of cells between bars. A blank cell is left out."""
    return "".join(
        f'<row r="{number}">' + "".join(
            f'<c r="{chr(65 + column)}{number}" t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
            for column, cell in enumerate(line.split("|")) if cell) + "</row>"
        for number, line in enumerate(text.splitlines(), 1))


def workbook_parts(*sheets: str, strings: Sequence[str] = (), hidden: int = 0) -> dict[str, str]:
    """The first `hidden` sheets are hidden. Their parts are numbered backwards, as after dragging the tabs."""
    names = [f"worksheets/sheet{len(sheets) - index}.xml" for index in range(len(sheets))]
    tabs = "".join(f'<sheet name="Tab {index}" sheetId="{index + 1}" r:id="link{index}" '
                   f'state="{"hidden" if index < hidden else "visible"}"/>' for index in range(len(sheets)))
    return {
        "_rels/.rels": links(("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook xmlns="{SPREADSHEET}" xmlns:r="{LINKS}"><sheets>{tabs}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": links(*(("worksheet", name) for name in names),
                                            ("sharedStrings", "/xl/sharedStrings.xml")),
        "xl/sharedStrings.xml": f'<sst xmlns="{SPREADSHEET}">{"".join(f"<si>{one}</si>" for one in strings)}</sst>',
        **{f"xl/{name}": f'<worksheet xmlns="{SPREADSHEET}"><sheetData>{rows}</sheetData></worksheet>'
           for name, rows in zip(names, sheets)}}


def workbook(*sheets: str, strings: Sequence[str] = (), hidden: int = 0) -> bytes:
    return zipped(workbook_parts(*sheets, strings=strings, hidden=hidden))
