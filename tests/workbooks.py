"""The least that makes an Excel or a LibreOffice workbook, from rows by sheet name."""

import struct

from tests.zips import zipped

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_ODS = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


def xlsx(sheets, stray=""):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    files, names, links = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        body = "".join(
            f'<row r="{r}">{"".join(cell(f"{chr(65 + c)}{r}", v) for c, v in enumerate(row))}</row>'
            for r, row in enumerate(rows, 1)
        )
        body += f"<row>{cell(stray, 1)}</row>" if stray else ""
        files[f"xl/worksheets/{n}.xml"] = (
            f"<worksheet {_MAIN}><sheetData>{body}</sheetData></worksheet>"
        )
        names += f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{_LINKS}/worksheet" Target="worksheets/{n}.xml"/>'
    files["xl/workbook.xml"] = (
        f'<workbook {_MAIN} xmlns:r="{_LINKS}"><sheets>{names}</sheets></workbook>'
    )
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    book = f'<Relationship Id="r" Type="{_LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(files | {"_rels/.rels": f"<Relationships>{book}</Relationships>"})


def ods(sheets, more_rows=""):
    def tag(name, inner, attributes=""):
        return f"<{name} {attributes}>{inner}</{name}>"

    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return tag("table:table-cell", tag("text:p", value), f"office:value-type={kind}")

    def table(name, rows):
        lines = (tag("table:table-row", "".join(map(cell, row))) for row in rows)
        return tag("table:table", "".join(lines) + more_rows, f'table:name="{name}"')

    tables = "".join(table(*sheet) for sheet in sheets.items())
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest></manifest:manifest>",
            "content.xml": tag("office:document-content", tag("office:spreadsheet", tables), _ODS),
        }
    )


def xlsb(cells):
    """One sheet, from text by (row, column). Both count from 0."""

    def record(kind, body=b""):
        number = bytes([kind]) if kind < 128 else bytes([kind & 127 | 128, kind >> 7])
        return number + bytes([len(body)]) + body

    def text(value):
        return struct.pack("<I", len(value)) + value.encode("utf-16-le")

    sheet = record(0x81) + record(0x94, bytes(16)) + record(0x91)
    for (row, column), value in cells.items():
        sheet += record(0, struct.pack("<I", row) + bytes(13))
        sheet += record(6, struct.pack("<II", column, 0) + text(value))
    book = record(0x9C, struct.pack("<II", 0, 1) + text("r1") + text("Words"))
    sheet_link = f'<Relationship Id="r1" Type="{_LINKS}/worksheet" Target="worksheets/1.bin"/>'
    book_link = f'<Relationship Id="r" Type="{_LINKS}/officeDocument" Target="xl/workbook.bin"/>'
    return zipped(
        {
            "_rels/.rels": f"<Relationships>{book_link}</Relationships>",
            "xl/workbook.bin": book + record(0x90) + record(0x9D) + record(0x84),
            "xl/_rels/workbook.bin.rels": f"<Relationships>{sheet_link}</Relationships>",
            "xl/worksheets/1.bin": sheet + record(0x92) + record(0x82),
        }
    )
