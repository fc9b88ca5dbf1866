// Headless browsers on pages that a test serves itself. CHROMIUM and FIREFOX name the programs, unless they are on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: ["--disable-gpu", "--disable-quic"] });
}

/** Playwright needs a Firefox of its own, and Puppeteer drives a stock one. */
export function launchFirefox() {
  return puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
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
