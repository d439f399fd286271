"""One home folder, and what every operation needs from it."""

import math
import threading
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from faq_store import clock, labels, model_versions
from faq_store.database import Database, open_database
from jobs.settings import Settings

if TYPE_CHECKING:
    from filelock import BaseFileLock

    from nlp.models import Models
    from nlp.protocols import Encoder, Networks

_CLOCK_SLACK_SECONDS = 5


class Install:
    """Shared by all threads. Models load at first use, so that commands without them start fast."""

    def __init__(self, settings: Settings, make_networks: "Callable[[], Networks]") -> None:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.settings, self.make_networks = settings, make_networks
        self.stopping = threading.Event()
        """Long jobs return at their next safe point once this is set."""
        self._thread = threading.local()
        self._clock_read = math.inf
        self._loading = threading.RLock()
        self._networks: Networks | None = None
        self._models: tuple[object, Models] | None = None

    @property
    def home(self) -> Path:
        return self.settings.home

    @property
    def database_file(self) -> Path:
        return self.home / "clipfaq.db"

    @property
    def db(self) -> Database:
        """The calling thread's connection."""
        if not hasattr(self._thread, "db"):
            self._thread.db = open_database(self.database_file)
        db: Database = self._thread.db
        return db

    def close(self) -> None:
        """Closes the calling thread's connection."""
        if db := vars(self._thread).pop("db", None):
            db.close()

    def mind_the_clock(self) -> None:
        """For scheduled work to call first. It acts at the start, and if the clock goes back."""
        if time.time() < self._clock_read - _CLOCK_SLACK_SECONDS:
            clock.pull_back(self.db)
        self._clock_read = time.time()

    def lock(self, name: str) -> "BaseFileLock":
        """Held by one thread of one process at a time, and let go by a killed one."""
        from filelock import FileLock

        return FileLock(self.home / "locks" / name)

    @property
    def raw_networks(self) -> "Networks":
        with self._loading:
            self._networks = self._networks or self.make_networks()
            return self._networks

    @cached_property
    def networks(self) -> "Networks":
        """With their results kept in the database."""
        from jobs.sorting.encoding import remembering

        return remembering(self.raw_networks, lambda: self.db)

    @property
    def encoder(self) -> "Encoder":
        return self.networks.encoder

    @cached_property
    def models_version(self) -> str:
        from nlp.version import version_of

        return version_of(self.raw_networks)

    def version_folder(self, name: str) -> Path:
        return self.home / "models" / name

    def active_folder(self) -> Path | None:
        """What was taught to other shipped models means nothing to these, and awaits retraining."""
        version = model_versions.active(self.db)
        if version and version.built_on == self.models_version:
            folder = self.version_folder(version.folder)
            return folder if folder.is_dir() else None
        return None

    @property
    def models(self) -> "Models":
        from nlp.models import load_models

        retired = tuple(label.key for label in labels.every(self.db) if label.retired)
        wanted = self.active_folder(), retired
        with self._loading:
            if not self._models or self._models[0] != wanted:
                self._models = wanted, load_models(self.networks, *wanted)
            return self._models[1]
