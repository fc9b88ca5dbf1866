"""The C ABI from another language, here through ctypes. The loader must find libratmaze.so.0.

For real work in Python, install the package: see docs/python.md.
"""

from ctypes import CDLL, CFUNCTYPE, c_char_p, c_int32, c_size_t, c_void_p

PathFn = CFUNCTYPE(c_int32, c_char_p, c_size_t, c_void_p)

library = CDLL("libratmaze.so.0")
library.ratmaze_find_paths.argtypes = c_char_p, c_size_t, PathFn, c_void_p
library.ratmaze_status_message.restype = c_char_p


def show(path: bytes, length: int, context: int | None) -> int:
    print(path.decode())
    return 0


cells = bytes([1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1])
status = library.ratmaze_find_paths(cells, 4, PathFn(show), None)
if status < 0:
    raise SystemExit(library.ratmaze_status_message(status).decode())
