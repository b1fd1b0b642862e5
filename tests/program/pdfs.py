"""Small PDFs written by hand, each with one thing that a user's file might have."""

import zlib


def stream(data, keys=""):
    return f"<< {keys} /Length {len(data)} >>\nstream\n".encode() + data + b"\nendstream"


def picture(width, height, samples, keys="/ColorSpace /DeviceRGB"):
    return stream(zlib.compress(samples), f"/Subtype /Image /Width {width} /Height {height} /BitsPerComponent 8 "
                                          f"/Filter /FlateDecode {keys}")


def pdf(*contents, size=(432, 648), keys="", resources="", objects=(), catalogue=""):
    """A page for each content stream. `objects` are numbered from 3, and every page has `keys` and `resources`."""
    first = 3 + len(objects)
    kids = " ".join(f"{first + 2 * index} 0 R" for index in range(len(contents)))
    bodies = [f"<< /Type /Catalog /Pages 2 0 R {catalogue} >>",
              f"<< /Type /Pages /Kids [{kids}] /Count {len(contents)} >>", *objects]
    for content in contents:
        bodies.append(f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {size[0]} {size[1]}] {keys} "
                      f"/Resources << {resources} >> /Contents {len(bodies) + 2} 0 R >>")
        bodies.append(stream(zlib.compress(content.encode()), "/Filter /FlateDecode"))
    data, table = b"%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(bodies, 1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body if isinstance(body, bytes) else body.encode())
    count = len(bodies) + 1
    return data + (f"xref\n0 {count}\n{table}trailer\n<< /Root 1 0 R /Size {count} >>\n"
                   f"startxref\n{len(data)}\n%%EOF\n").encode()
