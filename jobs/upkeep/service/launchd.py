"""A macOS launch agent, which runs while its user is logged in."""

import os
import plistlib
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.parsers.expat import ExpatError

from jobs.upkeep.service.manager import RESTART_SECONDS, STOP_SECONDS, answer_of, demand

_LABEL = "clipfaq"
_LOG = "Library/Logs/clipfaq.log"


class Launchd:
    log = f"tail ~/{_LOG}"

    def __init__(self) -> None:
        self._domain = f"gui/{os.getuid()}"
        self._target = f"{self._domain}/{_LABEL}"

    @property
    def file(self) -> Path:
        return Path.home() / "Library" / "LaunchAgents" / f"{_LABEL}.plist"

    def definition(self, command: Sequence[str], environment: Mapping[str, str]) -> bytes:
        return plistlib.dumps(
            {
                "Label": _LABEL,
                "ProgramArguments": list(command),
                "EnvironmentVariables": dict(environment),
                "RunAtLoad": True,
                "KeepAlive": True,
                "ThrottleInterval": RESTART_SECONDS,
                "ExitTimeOut": STOP_SECONDS,
                "ProcessType": "Interactive",  # otherwise macOS throttles its CPU and disk
                "Umask": 0o077,
                "StandardOutPath": str(Path.home() / _LOG),
                "StandardErrorPath": str(Path.home() / _LOG),
            }
        )

    def serves(self, home: Path) -> bool:
        try:
            environment = plistlib.loads(self.file.read_bytes())["EnvironmentVariables"]
            return bool(environment["CLIPFAQ_HOME"] == str(home))
        except (FileNotFoundError, ValueError, ExpatError, KeyError):
            return False

    def start(self) -> None:
        self.stop()  # launchd reads the file only when it loads it
        demand("launchctl", "enable", self._target)
        demand("launchctl", "bootstrap", self._domain, str(self.file))

    def stop(self) -> None:
        # bootout may return, even with an error, while the bot is still finishing.
        answer_of("launchctl", "bootout", self._target)
        deadline = time.monotonic() + STOP_SECONDS + 5
        while self._state() is not None:
            if time.monotonic() > deadline:
                demand("launchctl", "bootout", self._target)
                return
            time.sleep(0.2)

    def is_running(self) -> bool:
        return "\tpid = " in (self._state() or "")

    def gap(self) -> None:
        """Nothing that clipfaq can see; the docs cover sleep and logging in."""

    def _state(self) -> str | None:
        return answer_of("launchctl", "print", self._target)
