// Headless Chromium on pages that a test serves itself. CHROMIUM names the program, unless it is on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Gives `work` a new page, and fails on a console error or a request to anywhere but `site`. */
export async function withPage(browser, site, options, work) {
  const context = await browser.newContext(options);
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on("request", (request) => request.url().replace(/^blob:/, "").startsWith(site) || faults.push(request.url()));
  context.setDefaultTimeout(30_000);
  try {
    await work(await context.newPage(), context);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}
