/** A scene as a whole program. Each prints the page's answer as the command does, or "no path". */

import { c } from "./c.js";
import { command } from "./command.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

export const SNIPPETS = { command, c, rust, python, javascript };
