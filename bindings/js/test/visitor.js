// A person at the playground. Each press lasts, as a real one does, and a control that moves fails the test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const PRESS = { delay: 50 };

/** Gives the page's address, and the server's process. */
export async function serve() {
  const script = fileURLToPath(new URL("../scripts/playground.js", import.meta.url));
  const server = spawn(process.execPath, [script, "--serve", "--port=0"], { stdio: ["pipe", "pipe", "inherit"] });
  return [/http\S+/.exec(await Promise.race([once(server.stdout, "data"), once(server, "exit")]))[0], server];
}

/** Runs in the page. Only a new size of window may move a control, and only a panel may scroll. */
export function watchControls() {
  const places = new Map();
  const look = () => {
    for (const control of document.readyState === "complete" ? document.querySelectorAll("button, input, select, textarea, #board") : []) {
      const { x, y, width } = control.getBoundingClientRect();
      const [size, place] = [`${innerWidth}x${innerHeight}`, [x, y + (control.closest("#panels section")?.scrollTop ?? 0)].map(Math.round).join()];
      // The button of a job grows to the left with its label.
      if (!width || control.matches(".job button")) continue;
      const before = places.get(control);
      if (before?.size === size && before.place !== place) console.error(`${control.id || control.outerHTML} moved from ${before.place} to ${place}`);
      places.set(control, { size, place });
    }
    requestAnimationFrame(look);
  };
  look();
}

export class Visitor {
  constructor(page) {
    this.page = page;
  }

  control = (label) => this.page.getByLabel(label, { exact: true });
  button = (name) => this.page.getByRole("button", { name, exact: true });
  click = (name) => this.button(name).click(PRESS);
  tool = (name) => this.page.getByRole("radio", { name, exact: true }).click(PRESS);
  tick = (name) => this.page.getByRole("checkbox", { name, exact: true }).click(PRESS);
  ask = (label) => this.control("Show").selectOption({ label });
  counts = (text) => this.sees("count", new RegExp(`^${text} (\\w+ )?paths?$`));
  frame = () => this.page.evaluate(() => new Promise(requestAnimationFrame).then(() => JSON.parse(document.getElementById("board").dataset.frame)));
  open = (name, content) => this.control("File to open").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

  async panel(name) {
    const tab = this.page.locator("#tabs").getByRole("button", { name });
    if ((await tab.getAttribute("aria-expanded")) !== "true") await tab.click(PRESS);
  }

  async example(name) {
    await this.panel("Examples");
    await this.click(name);
  }

  async sees(id, pattern) {
    const holds = ([id, source]) => new RegExp(source).test(document.getElementById(id).textContent);
    await this.page.waitForFunction(holds, [id, pattern.source]).catch(async () => assert.match(await this.page.locator(`#${id}`).textContent(), pattern));
  }

  /** Types over what a field has, and stays in it. */
  async type(label, value) {
    await this.page.getByLabel(new RegExp(`^${label}`)).filter({ visible: true }).and(this.page.locator(":not([type=radio])")).fill(String(value));
  }

  async enter(label, value) {
    await this.type(label, value);
    await this.page.keyboard.press("Enter");
  }

  /** The points on the screen for rows and columns, whose halves are the middles of cells. */
  async spots(...points) {
    const [{ side, left, top }, { x, y }] = [await this.frame(), await this.control("Board").boundingBox()];
    return points.map(([row, column]) => [x + left + column * side, y + top + row * side]);
  }

  async stroke(...points) {
    const [first, ...rest] = await this.spots(...points);
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const spot of rest) await this.page.mouse.move(...spot, { steps: 4 });
    await this.page.waitForTimeout(PRESS.delay);
    await this.page.mouse.up();
  }

  /** Each step is where all the fingers are. They lift after the last. */
  async touch(...steps) {
    const [session, spots] = [await this.page.context().newCDPSession(this.page), await this.spots(...steps.flat())];
    for (const [index, fingers] of [...steps, []].entries()) {
      const type = !fingers.length ? "touchEnd" : fingers.length > (steps[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: spots.splice(0, fingers.length).map(([x, y], id) => ({ x, y, id })) });
      await this.page.waitForTimeout(PRESS.delay);
    }
  }

  async code() {
    await this.panel("Code");
    const code = await this.control("Code").textContent();
    if (await this.button("Close the panel").isVisible()) await this.click("Close the panel");
    return code;
  }

  /** The maze, as the command line shows it, with `/` between its lines. */
  async maze() {
    return (await this.code()).split("\n").slice(1, -2).join("/");
  }

  /** The red, green and blue of the board at a point. */
  async colour([row, column]) {
    const { side, left, top } = await this.frame();
    const read = (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data].slice(0, 3);
    return this.control("Board").evaluate(read, [left + column * side, top + row * side]);
  }

  /** Pastes on the page, as a spreadsheet does if there is a `picture` too. */
  paste(text, picture = false) {
    return this.page.evaluate(([text, picture]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      if (picture) clipboardData.items.add(new File(["\x89PNG\0"], "image.png", { type: "image/png" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, [text, picture]);
  }
}
