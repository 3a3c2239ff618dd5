"""The text of a file, whichever way an editor or a spreadsheet saved it."""

from __future__ import annotations

import json


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with a BOM or without; failing those, Windows-1251.

    Raises `UnicodeDecodeError` for bytes that are none of these.
    """
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1251")
        return data.decode("cp1252") if _mixes_alphabets(text) else text


def _encoding(data: bytes) -> str:
    found = json.detect_encoding(data)
    if found != "utf-8" or b"\0" not in data:
        return found
    # That guess needs a BOM or an ASCII letter first. In UTF-16, ASCII anywhere has a zero byte.
    even, odd = data[::2].count(0), data[1::2].count(0)
    return found if len(data) % 2 or even == odd else "utf-16-be" if even > odd else "utf-16-le"


def _mixes_alphabets(text: str) -> bool:
    """Western text read as Windows-1251 gives itself away: `José` becomes `Josй`."""
    letters = "".join(
        "c" if "\u0400" <= char <= "\u04ff" else "l" if char.isalpha() else " " for char in text
    )
    words = [word for word in letters.split() if "c" in word]
    return 2 * sum("l" in word for word in words) > len(words)
