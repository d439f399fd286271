"""A systemd user unit, which needs no root."""

import getpass
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import platformdirs

from jobs.upkeep.service.manager import RESTART_SECONDS, STOP_SECONDS, answer_of, demand

_UNIT = "clipfaq.service"
_SYSTEMCTL = ("systemctl", "--user")
_TEMPLATE = f"""\
# clipfaq service install rewrites this file. For changes: systemctl --user edit clipfaq
[Unit]
Description=clipfaq
StartLimitIntervalSec=0

[Service]
ExecStart={{command}}
{{environment}}
Restart=always
RestartSec={RESTART_SECONDS}
# The bot stops its own retraining process.
KillMode=mixed
TimeoutStopSec={STOP_SECONDS}
NoNewPrivileges=yes
UMask=0077

[Install]
WantedBy=default.target
"""


class Systemd:
    log = "journalctl --user -e -u clipfaq"

    @property
    def file(self) -> Path:
        return platformdirs.user_config_path("systemd") / "user" / _UNIT

    def definition(self, command: Sequence[str], environment: Mapping[str, str]) -> bytes:
        return _TEMPLATE.format(
            command=" ".join(map(_quoted, command)),
            environment="\n".join(_setting(*pair) for pair in environment.items()),
        ).encode()

    def serves(self, home: Path) -> bool:
        line = _setting("CLIPFAQ_HOME", str(home)).encode()
        return self.file.exists() and line in self.file.read_bytes().splitlines()

    def start(self) -> None:
        # Some systems leave this to root; gap() then says so.
        answer_of("loginctl", "--no-ask-password", "enable-linger", getpass.getuser())
        demand(*_SYSTEMCTL, "daemon-reload")
        demand(*_SYSTEMCTL, "enable", _UNIT)
        demand(*_SYSTEMCTL, "restart", _UNIT)

    def stop(self) -> None:
        demand(*_SYSTEMCTL, "disable", "--now", _UNIT)

    def is_running(self) -> bool:
        return answer_of(*_SYSTEMCTL, "is-active", _UNIT) is not None

    def gap(self) -> str | None:
        user = getpass.getuser()
        if answer_of(*_SYSTEMCTL, "is-enabled", _UNIT) is None:
            return "It will not start with the machine. Run: clipfaq service install"
        if "Linger=yes" not in (answer_of("loginctl", "show-user", user, "-p", "Linger") or ""):
            return f"It will stop when you log out. Run: sudo loginctl enable-linger {user}"
        return None


def _setting(name: str, value: str) -> str:
    return f"Environment={_quoted(f'{name}={value}')}"


def _quoted(text: str) -> str:
    """systemd reads JSON's escapes, and expands whatever follows a single %."""
    return json.dumps(text, ensure_ascii=False).replace("%", "%%")
