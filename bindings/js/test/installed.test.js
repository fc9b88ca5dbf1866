// The installed package in a browser, with and without a bundler; with other people's tools; and the programs of the docs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "node:test";
import { context } from "esbuild";
import { launch, withPage } from "./browser.js";

const folder = process.env.USER_FOLDER;
assert.ok(folder, "`npm test` installs the package, and then runs this");

/** Runs a program of a folder's `node_modules` in the user's folder. */
function tool(from, name, ...words) {
  const program = fileURLToPath(new URL(`${from}/node_modules/.bin/${name}`, import.meta.url));
  return execFileSync(program, words, { cwd: folder, encoding: "utf8" });
}

const PROGRAM = `
  import { Maze } from "ratmaze";
  const maze = new Maze(["1100", "0110", "1110", "1011"]);
  maze.inWorker().count().then((count) => (document.body.textContent = [...maze.paths(), count].join(" ")));`;

test("in a browser, as it is, and bundled by esbuild and by Parcel", async (t) => {
  const map = '<script type="importmap">{"imports": {"ratmaze": "/node_modules/ratmaze/dist/index.js"}}</script>';
  const head = '<!doctype html><link rel="icon" href="data:,">';
  writeFileSync(join(folder, "page.js"), PROGRAM);
  writeFileSync(join(folder, "plain.html"), `${head}${map}<script type="module" src="page.js"></script>`);
  writeFileSync(join(folder, "bundled.html"), `${head}<script defer src="bundle.js"></script>`);
  writeFileSync(join(folder, "source.html"), `${head}<script type="module" src="page.js"></script>`);
  tool("tools", "parcel", "build", "source.html", "--dist-dir=parcel", "--public-url=.", "--no-optimize", "--no-source-maps");
  const bundler = await context({ absWorkingDir: folder, entryPoints: ["page.js"], outfile: "bundle.js", bundle: true, minify: true });
  t.after(() => bundler.dispose());
  const site = `http://127.0.0.1:${(await bundler.serve({ servedir: folder, host: "127.0.0.1", port: 0 })).port}/`;
  const browser = await launch();
  t.after(() => browser.close());
  for (const name of ["plain.html", "bundled.html", "parcel/source.html"]) {
    await withPage(browser, site, {}, async (page) => {
      await page.goto(site + name);
      assert.equal(await page.getByText("RDD").textContent(), "RDDRDR RDRDDR 2");
    });
  }
});

test("from TypeScript that compiles to CommonJS", () => {
  writeFileSync(join(folder, "old.cts"), 'import { Maze } from "ratmaze"; const paths: bigint = new Maze("S.\\n.G").count(); console.log(String(paths));');
  // This is how TypeScript before version 6 finds packages for that kind of module.
  tool("..", "tsc", "old.cts", "--strict", "--module", "commonjs", "--moduleResolution", "node10", "--ignoreDeprecations", "6.0");
  assert.equal(execFileSync(process.execPath, ["old.cjs"], { cwd: folder, encoding: "utf8" }), "2\n");
});

test("under Vitest with jsdom", () => {
  const program = `
    import { Maze } from "ratmaze";
    test("text, bytes and a worker", async () => {
      expect(new Maze("S.\\n.G").count()).toBe(2n);
      expect(await new Maze(new TextEncoder().encode("S.\\n#G")).inWorker({ signal: new AbortController().signal }).count()).toBe(1n);
    });`;
  writeFileSync(join(folder, "dom.spec.js"), program);
  assert.match(tool("tools", "vitest", "run", "dom.spec.js", "--globals", "--environment=jsdom", "--no-color"), /1 passed/);
});

test("a project can install the folder of a checkout", () => {
  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  rmSync(new URL("../dist", import.meta.url), { recursive: true });
  execFileSync("npm", ["install", "--no-audit", fileURLToPath(new URL("..", import.meta.url))], { cwd: project });
  const input = 'import { Maze } from "ratmaze"; console.log(new Maze("SG").count());';
  assert.equal(execFileSync(process.execPath, ["--input-type=module"], { cwd: project, input, encoding: "utf8" }), "1n\n");
});

test("the programs of the docs print what those say", () => {
  for (const page of ["../README.md", "../../../docs/javascript.md", "../../../tests/released_manual.md"]) {
    const blocks = [...readFileSync(new URL(page, import.meta.url), "utf8").matchAll(/^```js\n(.*?)^```\n\n```text\n(.*?)^```/gms)];
    assert.ok(blocks.length, page);
    for (const [, input, output] of blocks) {
      assert.equal(execFileSync(process.execPath, ["--input-type=module"], { cwd: folder, input, encoding: "utf8" }), output);
    }
  }
});
