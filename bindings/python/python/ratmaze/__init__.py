"""List, count and sample the simple paths through a grid maze, and find its fastest route.

>>> maze = Maze(["1100", "0110", "1110", "1011"])
>>> list(maze.paths())
['RDDRDR', 'RDRDDR']
>>> maze.count(visit=[(2, 1)])
1
"""

from . import _native
from ._arguments import Cell
from ._error import RatmazeError
from ._maze import Heat, Maze
from ._picture import Picture
from ._route import Motion, Route

__all__ = ["Cell", "Heat", "Maze", "Motion", "Picture", "RatmazeError", "Route"]
__version__ = _native.VERSION
