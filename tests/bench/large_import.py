"""Memory and processor time of reading and storing a large file, before any sorting.

python -m tests.bench.large_import ROWS [csv|json]
"""

import json
import resource
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from faq_store.database import open_database
from faq_store.people import COMMAND_LINE
from jobs.errors import RefusedError
from jobs.files.reading import read_file
from jobs.ingest.importing import import_files

TEXTS = ("Can I use oil instead of butter in batch", "อบกี่นาทีคะ รอบที่", "냉동해도 되나요? 😀")


def write(path, count):
    rows = ((f"Ugx{n:023}", f"clip {n % 50}", f"{TEXTS[n % 3]} {n}") for n in range(count))
    with path.open("w", encoding="utf-8") as file:
        if path.suffix == ".csv":
            file.write("id,clip,text\n")
            file.writelines(f"{','.join(row)}\n" for row in rows)
        else:
            objects = (dict(zip(("id", "clip", "text"), row, strict=True)) for row in rows)
            file.write('{"comments": [')
            file.writelines(f"{',' * bool(n)}{json.dumps(row)}" for n, row in enumerate(objects))
            file.write("]}")


def main(count, form="csv"):
    with tempfile.TemporaryDirectory() as folder:
        write(path := Path(folder, f"comments.{form}"), int(count))
        start = time.process_time()

        def report(step):
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(
                f"{step} after {time.process_time() - start:.0f} s, peak {peak:.0f} MB", flush=True
            )

        print(f"{int(count):,} rows, {path.stat().st_size / 1e6:.0f} MB")
        try:
            contents = read_file(path)
        except RefusedError as error:
            return report(f"refused ({error.reason})")
        report("read")
        with closing(open_database(Path(folder, "clipfaq.db"))) as db:
            import_files(db, COMMAND_LINE, [(contents, "")], str)
        return report("stored")


if __name__ == "__main__":
    main(*sys.argv[1:])
