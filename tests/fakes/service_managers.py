"""systemctl, loginctl and launchctl, as scripts that start what the service's file says.

Run as: python service_managers.py NAME ARGUMENT...  Their state is files in $HOME/manager.
"""

import json
import os
import plistlib
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

from filelock import FileLock, Timeout


def put_on_path(folder, *names):
    folder.mkdir(exist_ok=True)
    for name in names:
        (folder / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" {name} "$@"\n')
        (folder / name).chmod(0o755)


def read_unit(file):
    """The command and its environment."""

    def words(key):
        lines = " ".join(re.findall(rf"^{key}=(.*)$", file.read_text(), re.MULTILINE))
        return [json.loads(w.replace("%%", "%")) for w in re.findall(r'"(?:\\.|[^"\\])*"', lines)]

    return words("ExecStart"), dict(word.split("=", 1) for word in words("Environment"))


def read_plist(file):
    plist = plistlib.loads(file.read_bytes())
    return plist["ProgramArguments"], plist["EnvironmentVariables"]


class FakeManager:
    def __init__(self, home):
        self.home, self.state = home, home / "manager"
        self.state.mkdir(parents=True, exist_ok=True)
        self.unit = home / ".config/systemd/user/clipfaq.service"
        self.plist = home / "Library/LaunchAgents/clipfaq.plist"

    def has(self, fact):
        return (self.state / fact).exists()

    def set(self, fact, holds=True):
        (self.state / fact).touch()
        if not holds:
            (self.state / fact).unlink()

    @property
    def pid(self):
        """The service inherits a lock, which it holds until it ends."""
        try:
            with FileLock(self.state / "alive").acquire(blocking=False):
                return None
        except Timeout:
            return int((self.state / "pid").read_text())

    def start(self, command, environment):
        import fcntl

        with (self.state / "alive").open("w") as alive, (self.state / "log").open("a") as log:
            fcntl.flock(alive, fcntl.LOCK_EX)
            process = subprocess.Popen(
                command,
                env={"HOME": str(self.home), "PATH": "/usr/bin:/bin", **environment},
                cwd=self.home,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[alive.fileno()],
            )
            (self.state / "pid").write_text(str(process.pid))

    def stop(self):
        if pid := self.pid:
            os.kill(pid, signal.SIGTERM)
        while self.pid:
            time.sleep(0.05)

    def answer(self, *command):
        """What goes to sys.exit."""
        match command:
            case ("systemctl", *_) if self.has("no-bus"):
                return "Failed to connect to bus: No medium found"
            case ("systemctl", "--user", "daemon-reload") | ("launchctl", "enable", _):
                pass
            case ("systemctl", "--user", "enable", self.unit.name) if self.unit.exists():
                self.set("enabled")
            case ("systemctl", "--user", "restart", self.unit.name):
                self.stop()
                self.start(*read_unit(self.unit))
            case ("systemctl", "--user", "disable", "--now", self.unit.name) if self.unit.exists():
                self.stop()
                self.set("enabled", False)
            case ("systemctl", "--user", "is-active", self.unit.name):
                return 0 if self.pid else 3
            case ("systemctl", "--user", "is-enabled", self.unit.name):
                return 0 if self.has("enabled") else 1
            case ("loginctl", "--no-ask-password", "enable-linger", _) if not self.has("strict"):
                self.set("linger")
            case ("loginctl", "show-user", _, "-p", "Linger"):
                print("Linger=yes" if self.has("linger") else "Linger=no")
            case ("launchctl", "bootstrap", _, file) if not self.has("enabled"):
                self.set("enabled")
                self.start(*read_plist(Path(file)))
            case ("launchctl", "bootout", _) if self.has("enabled"):
                self.stop()
                self.set("enabled", False)
            case ("launchctl", "print", _) if self.has("enabled"):
                print(f"\tstate = running\n\tpid = {self.pid}" if self.pid else "\tstate = waiting")
            case _:
                return f"Refused: {command}"
        return 0


if __name__ == "__main__":
    sys.exit(FakeManager(Path.home()).answer(*sys.argv[1:]))
