"""The library's errors."""

from . import _native


class RatmazeError(Exception):
    """An error status: `status` is its number in ratmaze.h."""

    __module__ = "ratmaze"

    def __init__(self, status: int, message: str | None = None) -> None:
        super().__init__(message or _native.status_message(status))
        self.status = status

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.status, str(self)), self.__dict__
