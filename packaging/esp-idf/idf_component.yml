version: "@VERSION@"
description: Find a robot's way through a grid maze, and list or count its paths, with no heap
license: MIT
targets: [esp32c2, esp32c3, esp32c5, esp32c6, esp32c61, esp32h2, esp32p4, linux]
