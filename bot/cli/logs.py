"""The log, with every secret blanked out of it."""

import logging
import re

from jobs.settings import SECRETS, Settings

_SECRET_SHAPES = re.compile(
    r"\d{5,}(?::|%3A)[\w-]{20,}|AIza[\w-]{20,}|GOCSPX-[\w-]+|ya29\.[\w.-]+|1//[\w-]{20,}|(?<=[?&]key=)[^&\s]+"
)


class RedactingFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in filter(None, map(self._settings.get, SECRETS)):
            line = line.replace(secret, "[secret]")
        return _SECRET_SHAPES.sub("[secret]", line)


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(settings))
    # httpx logs each address, token included, at INFO.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    # It warns whenever a job is still running at its next turn, which is normal here.
    logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)
