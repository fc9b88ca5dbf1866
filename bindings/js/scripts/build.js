// Builds dist/: one module, with the library and the worker's program inside it, and its types.

import { execFileSync, execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

process.chdir(join(import.meta.dirname, ".."));
// When a project installs this folder, npm runs this script, but does not install the tools that it needs.
if (!existsSync("node_modules/esbuild")) {
  execSync("npm ci --prefix . --include=dev --ignore-scripts --no-audit", { stdio: ["ignore", process.stderr, "inherit"] });
}
const { build } = await import("esbuild");
const target = resolve(process.env.CARGO_TARGET_DIR ?? "../../target/js");

/** @type {(program: string, ...words: string[]) => void} */
function run(program, ...words) {
  // `npm pack` prints the name of the tarball, and nothing else may go there.
  execFileSync(program, words, { stdio: ["ignore", process.stderr, "inherit"] });
}

/** @returns {Buffer} */
function compile() {
  const options = ["--locked", "--release", "--target=wasm32-unknown-unknown", `--target-dir=${target}`];
  run("cargo", "build", "--manifest-path=wasm/Cargo.toml", ...options);
  return readFileSync(join(target, "wasm32-unknown-unknown/release/ratmaze_js.wasm"));
}

const worker = await build({ entryPoints: ["src/worker.ts"], bundle: true, minify: true, target: "es2022", write: false });
const embedded = `
export function wasm() {
  const text = atob("${compile().toString("base64")}");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
export const worker = ${JSON.stringify(worker.outputFiles[0]?.text)};`;

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2022",
  plugins: [
    {
      name: "embedded",
      setup(plugin) {
        plugin.onResolve({ filter: /\/embedded\.js$/ }, () => ({ path: "embedded", namespace: "built" }));
        plugin.onLoad({ filter: /^/, namespace: "built" }, () => ({ contents: embedded }));
      },
    },
  ],
});
run(process.execPath, "node_modules/typescript/bin/tsc", "--emitDeclarationOnly");
