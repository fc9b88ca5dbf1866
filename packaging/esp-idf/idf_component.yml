version: "@VERSION@"
description: Find a robot's way through a grid maze, and list or count its paths, with no heap
license: MIT
