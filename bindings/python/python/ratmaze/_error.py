"""The library's errors."""

from . import _native

WORKSPACE_TOO_SMALL = -5


class RatmazeError(Exception):
    """An error status: `status` is its number in ratmaze.h."""

    __module__ = "ratmaze"

    def __init__(self, status: int) -> None:
        super().__init__(_native.status_message(status))
        self.status = status
        if status == WORKSPACE_TOO_SMALL:
            self.__notes__ = ["Maze(..., memory=BYTES) raises the limit."]

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.status,), self.__dict__
