"""Keeps an error in a paint or event handler from ending the program.

Python 3.11 builds an error such as a TypeError only once something catches it, and PySide 6.12
crashes on one that leaves an overridden Qt method unbuilt.
"""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any

from PySide6.QtCore import QObject


def _catching(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def caught(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception:
            raise

    return caught


def _guard(subclass: type) -> None:
    qt_class = next(base for base in subclass.__mro__ if base.__module__.startswith("PySide6"))
    for name, method in list(vars(subclass).items()):
        if isfunction(method) and not name.startswith("_") and hasattr(qt_class, name):
            setattr(subclass, name, _catching(method))


def guard_subclasses() -> None:
    """Guards the Qt methods of every subclass of `QObject` that is defined from now on."""
    QObject.__init_subclass__ = classmethod(_guard)  # type: ignore[method-assign,assignment]
