"""The key under which two spellings count as exactly the same name."""

import re
import unicodedata


def fold(name: str) -> str:
    """Drop case, accents and punctuation. Scripts and word breaks stay apart."""
    plain = re.sub("[\u0300-\u036f'\u2019.]", "", unicodedata.normalize("NFKD", name.casefold()))
    words = re.sub(r"[\W_]+", " ", plain.replace("&", " and ")).split()
    return " ".join(words) or "".join(plain.split())
