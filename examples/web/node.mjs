// cargo wasm && node examples/web/node.mjs
import { readFile } from "node:fs/promises";
import { count, paths } from "./ratmaze.mjs";

const file = new URL("../../target/wasm32-unknown-unknown/c-fast/ratmaze.wasm", import.meta.url);
const module = await WebAssembly.compile(await readFile(file));

console.log(...paths(module, [[1, 1, 0, 0], [0, 1, 1, 0], [1, 1, 1, 0], [1, 0, 1, 1]]));
console.log(`${count(module, Array(10).fill(Array(10).fill(1)))}`);
