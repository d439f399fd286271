"""Imports every module that can hold a handler, which registers it."""

from importlib import import_module
from pkgutil import iter_modules

for _name in ("handlers", "screens", "connecting"):
    _package = import_module(f"bot.chat.{_name}")
    for _module in iter_modules(_package.__path__):
        import_module(f"{_package.__name__}.{_module.name}")
