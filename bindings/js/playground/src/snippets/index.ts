/** A scene as a whole program. Each prints what the command prints. */

import { c } from "./c.js";
import { command } from "./command.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

export const SNIPPETS = { command, c, rust, python, javascript };
