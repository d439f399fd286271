"""Installs, checks and removes the one service that a user can have."""

import shutil
import time
from collections.abc import Mapping
from pathlib import Path

from jobs.install import Install
from jobs.settings import Settings
from jobs.upkeep import pulse
from jobs.upkeep.service.launchd import Launchd
from jobs.upkeep.service.manager import Manager, ServiceError
from jobs.upkeep.service.systemd import Systemd

START_SECONDS = 30
_SPAWN_SECONDS = 2
_FOLDER_SETTINGS = ("CACHE", "MODEL_DIR")
# A service gets none of the shell's variables. These say where the models are, and the way out.
_INHERITED = {
    *("XDG_CACHE_HOME", "HF_HOME", "HF_HUB_CACHE", "HF_ENDPOINT", "HF_HUB_OFFLINE"),
    *("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"),
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE"),
}


def find_manager() -> Manager | None:
    if shutil.which("launchctl"):
        return Launchd()
    return Systemd() if shutil.which("systemctl") else None


def set_up(install: Install, program: Path, shell: Mapping[str, str]) -> Manager:
    """Makes the service do what `program run` would do in this shell, and starts it."""
    if not (manager := find_manager()):
        raise ServiceError(f"This system has neither systemd nor launchd. {_other_ways(program)}")
    _refuse_unless_ready(install, manager, program)
    _keep_settings(install.settings)
    environment = {name: value for name, value in shell.items() if name.upper() in _INHERITED}
    definition = manager.definition(
        [str(program), "run"], {"CLIPFAQ_HOME": str(install.home.resolve()), **environment}
    )
    is_new = not manager.file.exists()
    manager.file.parent.mkdir(parents=True, exist_ok=True)
    manager.file.touch(mode=0o600)  # a proxy's address may hold a password
    manager.file.write_bytes(definition)
    try:
        manager.start()
    except ServiceError as error:
        if is_new:
            manager.file.unlink()
        raise ServiceError(
            f"{error}\nLog in as this user directly, not through su or sudo (on a Mac, at its "
            f"screen), and try again. If that is not it: {_other_ways(program)}"
        ) from error
    return manager


def await_start(install: Install, manager: Manager) -> pulse.Pulse:
    """A first start, which downloads the models, can outlast the wait."""
    began = time.monotonic()
    while not (found := pulse.take(install)).is_alive:
        waited = time.monotonic() - began
        if waited > _SPAWN_SECONDS and not manager.is_running():
            raise ServiceError(
                f"The service is installed, but the bot stopped at once. To see why: {manager.log}"
            )
        if waited > START_SECONDS:
            break
        time.sleep(0.25)
    return found


def remove(install: Install) -> str:
    """The data stays. So does a copy of a file that may have been written by hand."""
    if not (manager := find_manager()) or not manager.file.exists():
        return "No service is installed."
    manager.stop()
    if manager.serves(install.home.resolve()):
        manager.file.unlink()
        return f"The service is stopped and removed. Your data is still in {install.home}."
    kept = manager.file.replace(f"{manager.file}.removed")
    return f"The service is stopped and removed. Its file is kept as {kept}."


def check(install: Install, *, must_run: bool = False) -> str:
    """How the bot is, however it was started. Raises ServiceError if something needs mending."""
    found, manager = pulse.take(install), find_manager()
    if not (manager and manager.serves(install.home.resolve())):
        report = f"{found} clipfaq service install has not been run for {install.home}."
        if not found.is_alive and (must_run or found.silence):
            raise ServiceError(report)
        return report
    if not manager.is_running():
        raise ServiceError(
            f"The service is installed, but has stopped. To see why: {manager.log}\n"
            "To start it again, also after clipfaq has moved: clipfaq service install"
        )
    if not found.is_alive:
        raise ServiceError(f"{found} Its log: {manager.log}")
    if gap := manager.gap():
        raise ServiceError(f"{found} {gap}")
    return f"{found} It is a service ({manager.file}). Its log: {manager.log}"


def _refuse_unless_ready(install: Install, manager: Manager, program: Path) -> None:
    is_ours = manager.serves(install.home.resolve())
    if manager.file.exists() and not is_ours:
        raise ServiceError(
            f"{manager.file} is for another home folder, or was written by hand. "
            "To replace it, run clipfaq service remove first."
        )
    if not install.settings.get("TELEGRAM_TOKEN"):
        raise ServiceError(
            "There is no bot token yet. Start clipfaq run, give it the token and pair your phone. "
            "Then stop it with Ctrl-C, and run this again."
        )
    if pulse.take(install).running and not (is_ours and manager.is_running()):
        raise ServiceError("clipfaq is already running. Stop it with Ctrl-C, and run this again.")
    # uv tags each environment too, so the search starts above the program's own.
    if any((folder / "CACHEDIR.TAG").exists() for folder in program.resolve().parents[2:]):
        raise ServiceError(
            "This clipfaq runs from a cache, as with uvx, and would vanish with it. "
            "Install it with uv tool install first."
        )


def _keep_settings(settings: Settings) -> None:
    """In settings.env, so that the service's own file holds no token."""
    given = {name.removeprefix("CLIPFAQ_") for name, value in settings.environment.items() if value}
    values = {name: settings.get(name) for name in given - {"HOME"}}
    for name in _FOLDER_SETTINGS:
        if folder := settings.get(name):
            values[name] = str(Path(folder).expanduser().absolute())
    Settings(settings.home, {}).save(**values)


def _other_ways(program: Path) -> str:
    return (
        f'Have the system start "{program}" run when it boots, and again when it ends: on Windows, '
        "with a task in Task Scheduler. Or use clipfaq's compose.yaml with Docker."
    )
