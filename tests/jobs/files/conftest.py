import json

import pytest

from jobs.files.reading import Options, read_file
from tests.jobs.files.writing import FORMATS


@pytest.fixture
def read(tmp_path):
    def run(content, name="comments.csv", encoding="utf-8", default_clip=None, **choices):
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        is_label = {"tools", "อุปกรณ์", "도구"}.__contains__
        return read_file(tmp_path / name, Options(encoding, choices, default_clip, is_label))

    return run


@pytest.fixture(params=FORMATS)
def read_rows(request, read):
    """Runs its test on CSV, XLSX and JSON."""
    return lambda *rows, **choices: read(FORMATS[request.param](rows), **choices)
