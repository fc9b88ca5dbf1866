// One short visit to the playground in Firefox. playground.test.js has the rest, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchFirefox } from "./browser.js";
import { serve, watchControls } from "./visitor.js";

test("the playground in Firefox", async (t) => {
  const [site, server] = await serve();
  t.after(() => server.kill());
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const [page, faults] = [await browser.newPage(), []];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  const sees = (id, text) => page.waitForFunction((id, text) => document.getElementById(id).textContent === text, {}, id, text);

  await page.setViewport({ width: 1366, height: 620 });
  await page.goto(site);
  await page.evaluate(watchControls);
  await sees("count", "3,004,094 paths");
  await page.click("#gallery button", { delay: 50 });
  await sees("moves", "RDDRDR");
  const { side, left, top } = await page.$eval("#board", (board) => new Promise(requestAnimationFrame).then(() => JSON.parse(board.dataset.frame)));
  await page.click("#board", { delay: 50, offset: { x: left + 2.5 * side, y: top + 0.5 * side } });
  await sees("count", "4 paths");
  await page.click("#next", { delay: 50 });
  await sees("moves", "RDRDDR");
  await page.reload();
  await sees("count", "4 paths");
  await sees("moves", "RDRDDR");
  assert.deepEqual(faults, []);
});
