"""Ordering a sheet, and reading its PDF back."""

import pypdfium2

from kosti.sheets import catalogue, orders, pdf
from kosti.sheets.drawing import Drawing


def order(name, **asked):
    return orders.place(catalogue.find(name), **{"seed": 1} | asked)


def texts(content):
    """The text of each page, with single spaces."""
    document = pypdfium2.PdfDocument(content)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def printed(name, **asked):
    return texts(pdf.make(order(name, **asked)).pdf)


def drawings(value, name):
    """Every drawing of this name within a value, in the order of the page."""
    if isinstance(value, Drawing):
        inner = drawings([*value.values, *value.named.values()], name)
        return [value, *inner] if value.name == name else inner
    if isinstance(value, list | tuple):
        return [found for item in value for found in drawings(item, name)]
    return []
