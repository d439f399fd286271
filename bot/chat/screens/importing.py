"""What an import did, for the chat and the command line alike."""

from collections import Counter
from collections.abc import Sequence

from bot.chat.catalogue import Words
from bot.chat.markup import Html
from jobs.files.reading import FileContents


def import_lines(words: Words, tally: Counter[str], files: Sequence[FileContents]) -> list[Html]:
    extras = {name: tally[name] for name in ("edited", "answers", "relayed")}
    extras["empty"] = sum(file.rows_without_text for file in files)
    extras["undated"] = sum(row.date_unread for file in files for row in file.comments)
    return [
        words("imported", new=tally["new"], known=tally["known"]),
        *(words(f"imported-{name}", count=count) for name, count in extras.items() if count),
        *(words("imported-sheet", name=name) for file in files for name in file.sheets_passed_over),
    ]
