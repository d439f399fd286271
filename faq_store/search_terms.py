"""How text is cut up for the search index.

SQLite's own tokenizers miss unspaced Thai words and one-syllable Korean ones, so those
scripts are indexed as overlapping pairs of characters. Changing this needs a migration that
rebuilds `comment_search`.
"""

import re
import unicodedata

_RUN = re.compile("([\u0e01-\u0e4e가-힣]+)|[^\\W_\u0e01-\u0e4e가-힣]+")


def search_terms(text: str) -> str:
    return " ".join(
        " ".join(run[0][at : at + 2] for at in range(len(run[0]))) if run[1] else run[0]
        for run in _runs(text)
    )


def search_query(words: str) -> str:
    """Every word must occur. Only letters and digits survive, so nothing is read as syntax."""
    return " AND ".join(
        '"{}"'.format(" ".join(run[0][at : at + 2] for at in range(len(run[0]) - 1)))
        if run[1] and len(run[0]) > 1
        else f'"{run[0]}"*'
        for run in _runs(words)
    )


def _runs(text: str) -> list[re.Match[str]]:
    return list(_RUN.finditer(unicodedata.normalize("NFC", text)))
