"""The log, with every secret blanked out of it."""

import logging
import re

from jobs.platforms.secrets import without_secrets
from jobs.settings import Settings

_KEY_IN_ADDRESS = re.compile(r"(?<=[?&]key=)[^&\s]+")


class RedactingFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        line = without_secrets(self._settings, super().format(record))
        return _KEY_IN_ADDRESS.sub("[secret]", line)


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(settings))
    # httpx logs each address, token included, at INFO.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    # It warns of each run that it skips while the last is still going, which is routine here.
    logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)
