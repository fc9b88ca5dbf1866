// The installed package in a browser, with and without a bundler, and the programs of the docs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { context } from "esbuild";
import { launch, withPage } from "./browser.js";

const folder = process.env.USER_FOLDER;
assert.ok(folder, "`npm test` installs the package, and then runs this");

const PROGRAM = `
  import { Maze } from "ratmaze";
  const maze = new Maze(["1100", "0110", "1110", "1011"]);
  maze.inWorker().count().then((count) => (document.body.textContent = [...maze.paths(), count].join(" ")));`;

test("in a browser, as it is and bundled", async (t) => {
  const map = '<script type="importmap">{"imports": {"ratmaze": "/node_modules/ratmaze/dist/index.js"}}</script>';
  const head = '<!doctype html><link rel="icon" href="data:,">';
  writeFileSync(join(folder, "page.js"), PROGRAM);
  writeFileSync(join(folder, "plain.html"), `${head}${map}<script type="module" src="page.js"></script>`);
  writeFileSync(join(folder, "bundled.html"), `${head}<script defer src="bundle.js"></script>`);
  const bundler = await context({ absWorkingDir: folder, entryPoints: ["page.js"], outfile: "bundle.js", bundle: true, minify: true });
  const site = `http://127.0.0.1:${(await bundler.serve({ servedir: folder, host: "127.0.0.1", port: 0 })).port}/`;
  const browser = await launch();
  t.after(() => Promise.all([bundler.dispose(), browser.close()]));
  for (const name of ["plain.html", "bundled.html"]) {
    await withPage(browser, site, {}, async (page) => {
      await page.goto(site + name);
      assert.equal(await page.getByText("RDD").textContent(), "RDDRDR RDRDDR 2");
    });
  }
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
