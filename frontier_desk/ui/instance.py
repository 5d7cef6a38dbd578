"""One window to a library: a second start hands its files to the first, and ends."""

import ctypes
import os
import sys
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QEvent, QLockFile, QObject, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication

from frontier_desk.tabletop.messages import Refusal, say

WAIT_SECONDS = 30
_RETRY_MS = 100
_RECEIVED = b"+"
_ANY_PROCESS = -1


class App(QApplication):
    """On macOS a double click on a file starts nothing a second time, and sends an event."""

    files_opened = Signal(list)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.files_opened.emit([Path(event.file())])
        return super().event(event)


class Instance(QObject):
    """Talks over a pipe that only this user on this computer can reach."""

    started_again = Signal(list)
    """With the paths of the files that the later start was given."""

    def __init__(self, library: Path, lock_folder: Path) -> None:
        super().__init__()
        self._library = library
        owner_and_library = os.path.normcase(f"{Path.home()}\n{library.resolve()}")
        self._name = "frontier-desk-" + sha256(os.fsencode(owner_and_library)).hexdigest()[:16]
        self._lock = QLockFile(str(lock_folder / f"{self._name}.lock"))
        self._lock.setStaleLockTime(0)  # A lock is stale only when its process has gone.
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, files: Sequence[Path]) -> bool:
        """True if this is now the library's window; False if another has taken the files."""
        deadline = monotonic() + WAIT_SECONDS
        while monotonic() < deadline:
            socket = QLocalSocket()
            socket.connectToServer(self._name)
            if socket.waitForConnected(_RETRY_MS):
                if _hand_over(socket, files):
                    return False
            elif self._take_lock():
                QLocalServer.removeServer(self._name)  # A crash leaves the socket's file behind.
                self._server.listen(self._name)
                return True
        message = say(
            "The library {path} is open in another window, which does not answer.",
            path=str(self._library),
        )
        raise Refusal(message)

    def _take_lock(self) -> bool:
        """A lock that cannot be written, as on a full disk, must not keep the user out."""
        if self._lock.tryLock(_RETRY_MS):
            return True
        return self._lock.error() != QLockFile.LockError.LockFailedError

    def stop_listening(self) -> None:
        """A later start now waits for `release`."""
        self._server.close()

    def release(self) -> None:
        """Lets another window open the library."""
        self._lock.unlock()

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            files = _receive(socket)
            socket.close()
            socket.deleteLater()
            if files is not None:
                self.started_again.emit(files)


def _receive(socket: QLocalSocket) -> list[Path] | None:
    """None if the sender is too slow, which then tries again."""
    while not socket.canReadLine():
        if not socket.waitForReadyRead(_RETRY_MS):
            return None
    names = bytes(socket.readLine().data()).decode().split()
    socket.write(_RECEIVED)
    socket.waitForBytesWritten(_RETRY_MS)
    return [Path(os.fsdecode(bytes.fromhex(name))) for name in names]


def _hand_over(socket: QLocalSocket, files: Sequence[Path]) -> bool:
    """Sends one line of paths, in hexadecimal since a path may hold any character."""
    if sys.platform == "win32":  # Or the open window could only flash in the task bar.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    line = " ".join(os.fsencode(path.absolute()).hex() for path in files)
    socket.write(f"{line}\n".encode())
    socket.waitForBytesWritten()
    return socket.bytesAvailable() > 0 or socket.waitForReadyRead(WAIT_SECONDS * 1000)
