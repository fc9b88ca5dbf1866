// The playground, as a person uses it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { after, before, test } from "node:test";
import { launch, withPage } from "./browser.js";

const DESKTOP = { viewport: { width: 1200, height: 900 }, permissions: ["clipboard-read", "clipboard-write"] };
const PHONE = { viewport: { width: 340, height: 680 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
let server, browser, site;

before(async () => {
  const script = fileURLToPath(new URL("../scripts/playground.js", import.meta.url));
  server = spawn(process.execPath, [script, "--serve", "--port=0"], { stdio: ["pipe", "pipe", "inherit"] });
  site = /http\S+/.exec(await Promise.race([once(server.stdout, "data"), once(server, "exit")]))[0];
  browser = await launch();
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** A person at the page. */
class Visitor {
  constructor(page) {
    this.page = page;
  }

  control = (label) => this.page.getByLabel(label, { exact: true });
  choose = (name) => this.page.getByRole("radio", { name, exact: true }).check();
  click = (name) => this.page.getByRole("button", { name, exact: true }).click();
  example = (name) => this.page.getByLabel("Example").selectOption(name);
  counts = (text) => this.sees("count", new RegExp(`^${text}$`));

  async sees(id, pattern) {
    const part = this.page.locator(`#${id}`);
    await part.filter({ hasText: pattern }).waitFor().catch(async () => assert.match(await part.textContent(), pattern));
  }

  async enter(label, value) {
    const field = this.page.getByLabel(new RegExp(`^${label}`));
    await field.fill(String(value));
    await field.press("Enter");
  }

  /** The point on the screen for a row and a column, whose halves are the middles of cells. */
  async at([row, column]) {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.control("Board").scrollIntoViewIfNeeded();
    const { x, y, width } = await this.control("Board").boundingBox();
    const side = (width - 8) / (await this.control("Columns").inputValue());
    return [x + 4 + column * side, y + 4 + row * side];
  }

  async stroke(first, ...rest) {
    await this.page.mouse.move(...(await this.at(first)));
    await this.page.mouse.down();
    for (const point of rest) await this.page.mouse.move(...(await this.at(point)));
    await this.page.mouse.up();
  }

  /** The maze, as the command line shows it. */
  async maze() {
    return (await this.control("Code").textContent()).split("\n").slice(1, -2).join("\n");
  }

  pixel = async (point) => {
    const [[x, y], box] = [await this.at(point), await this.control("Board").boundingBox()];
    const read = (canvas, [x, y]) => canvas.getContext("2d").getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data.join();
    return this.control("Board").evaluate(read, [x - box.x, y - box.y]);
  };

  open = (name, content) => this.page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

function visit(name, work, device = DESKTOP) {
  test(name, () =>
    withPage(browser, site, device, async (page, context) => {
      await page.goto(site);
      const visitor = new Visitor(page);
      await visitor.counts("2");
      await work(visitor, page, context);
    }),
  );
}

visit("stepping through the paths, which the board shows", async (me) => {
  await me.sees("moves", /^RDDRDR$/);
  const [path, floor] = [await me.pixel([2.5, 1.5]), await me.pixel([1.5, 2.5])];
  assert.notEqual(path, floor);
  await me.click("Next");
  await me.sees("moves", /^RDRDDR$/);
  assert.deepEqual([await me.pixel([2.5, 1.5]), await me.pixel([1.5, 2.5])], [floor, path]);
  assert.ok(await me.page.getByRole("button", { name: "Next" }).isDisabled());
  await me.enter("Path number", 3);
  await me.sees("answer", /There is no path 3/);

  await me.click("Clear walls");
  await me.enter("Rows", 10);
  await me.enter("Columns", 10);
  await me.counts("41,044,208,702,632,496,804");
  await me.enter("Path number", "41,044,208,702,632,496,804");
  await me.sees("moves", /^R{9}D(L{9}DR{9}D){4}$/);
  await me.enter("Rows", 2000);
  await me.sees("message", /Rows must be a whole number from 1 to 1024/);
});

visit("drawing with a mouse, and undoing", async (me, page) => {
  await me.click("Clear walls");
  await me.stroke([1.5, 0.5], [1.5, 3.5]);
  assert.equal(await me.maze(), "S...\n####\n....\n...G");
  await me.counts("0");
  await me.sees("count-note", /walls cut the start off/);
  await me.stroke([0.5, 0.5], [2.5, 0.5]);
  await me.stroke([3.5, 3.5], [3.5, 1.5]);
  assert.equal(await me.maze(), "....\n####\nS...\n.G..");
  await me.counts("4");
  for (const maze of ["....\n####\nS...\n...G", "S...\n####\n....\n...G", "S...\n....\n....\n...G"]) {
    await page.keyboard.press("Control+z");
    assert.equal(await me.maze(), maze);
  }
  await me.counts("184");
  await me.click("Redo");
  await me.counts("0");

  await me.click("Clear walls");
  await page.getByLabel("Walls are").selectOption("edges");
  await me.stroke([1.02, 0.5], [0.97, 2.5]);
  assert.equal((await me.maze()).split("\n")[2], "o---o---o---o   o");
  await me.counts("28");
});

visit("drawing with the keys alone", async (me, page) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab", "Tab", "ArrowDown", "Space");
  await me.sees("cursor", /^Row 1, column 0: open\.$/);
  await press("ArrowDown", "s", "ArrowUp", "ArrowUp", "g");
  assert.equal(await me.maze(), "G.##\n...#\nS..#\n.#.G");
  await press("Shift+Tab", "ArrowLeft", "Tab", "Shift+ArrowDown");
  await me.sees("cursor", /goal, only out below/);
  await me.sees("code", /--one-way 0,0,D/);
});

visit("a phone, in the dark, with a finger", async (me, page, context) => {
  await page.touchscreen.tap(...(await me.at([0.5, 2.5])));
  await me.counts("4");
  const session = await context.newCDPSession(page);
  for (const [type, point] of [["touchStart", [2.5, 0.5]], ["touchMove", [2.5, 2.5]], ["touchEnd"]]) {
    const [x, y] = point ? await me.at(point) : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [{ x, y }] : [] });
  }
  await me.counts("0");
  assert.equal(await me.maze(), "S..#\n#..#\n####\n.#.G");
  const count = await page.locator("#count").boundingBox();
  assert.ok(count.y + count.height <= PHONE.viewport.height, "the count is in sight");
  assert.ok((await me.pixel([3.5, 0.5])).split(",")[0] < 64, "the floor is dark");

  await me.example("A micromouse maze");
  await me.sees("moves", /diagonal/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth && innerWidth === 340));
  const isUnnamed = (control) => !(control.labels?.length || control.ariaLabel || (control.tagName === "BUTTON" && control.textContent));
  for (const control of await page.locator("input, select, textarea, button, canvas, progress").all()) {
    assert.ok(!(await control.evaluate(isUnnamed)), await control.evaluate((each) => each.id));
  }
}, PHONE);

visit("every question, on the examples", async (me, page) => {
  await me.choose("Tour");
  await me.sees("answer", /^No tour: .*cut off/);
  await me.example("A Zip puzzle");
  await me.counts("1");
  await me.sees("moves", /^LDDLULDLUURRULLUUURRRRRRDLLLLLDRRDRRDDLDRRUUUULL$/);
  await me.example("A room to tour");
  await me.sees("moves", /^[DLRU]{164}$/);
  await me.example("A micromouse maze");
  await me.counts("3,004,094");
  await me.sees("moves", /diagonal 3, v90 right/);
  await me.control("Smooth turns and diagonals").uncheck();
  await me.enter("Straights", "1");
  await me.enter("Turn on the spot", 2);
  await me.sees("answer", /costs 39, in 21 moves/);
  await me.enter("Straights", "5, 4");
  await me.sees("answer", /must not get cheaper/);
  await me.choose("Longest");
  await me.sees("answer", /165 moves/);
  await me.choose("Random");
  await me.sees("answer", /drawn evenly/);
  const first = await me.control("Moves").textContent();
  await me.click("Another");
  await me.sees("moves", new RegExp(`^(?!${first}$)[DLRU]+$`));
  await me.choose("Lengths");
  await me.sees("answer", /from 21 to 165 moves/);
  assert.equal(await page.locator("#chart rect").count(), (await page.locator("#chart pre").textContent()).split("\n").length);
  await me.example("A yard's heat map");
  await me.sees("cursor", /start, on 10,862,967,745 of the paths/);
});

visit("rules on the board, and a link that holds them", async (me, page, context) => {
  await me.click("Clear walls");
  await me.choose("Must visit");
  await me.stroke([1.5, 1.5]);
  await me.choose("In order");
  await me.stroke([2.5, 0.5]);
  await page.getByLabel("After exactly").fill("9");
  await me.stroke([0.5, 3.5]);
  await me.choose("Must cross");
  await me.stroke([2.5, 0.9]);
  await me.choose("One way");
  await me.stroke([2.1, 2.5]);
  await me.enter("Most moves", 14);
  await me.control("May pass a goal").check();
  await me.click("Next");
  const flags = "--pass-goals --max-moves 14 --visit 1,1 --via 2,0 --via 0,3@9 --cross 2,0,R --one-way 2,2,U";
  await me.sees("code", new RegExp(`^ratmaze nth 1 --start 0,0 --goal 3,3 ${flags} -`));
  await me.sees("answer", /^Path 2 /);
  const shown = (at) => Promise.all(["code", "moves"].map((id) => at.locator(`#${id}`).textContent()));
  const before = await shown(page);

  await page.waitForURL(/index=1/);
  await page.reload();
  const friend = new Visitor(await context.newPage());
  await friend.page.goto(page.url());
  for (const visitor of [me, friend]) {
    await visitor.sees("answer", /^Path 2 /);
    assert.deepEqual(await shown(visitor.page), before);
  }
  await page.bringToFront();
  await me.choose("Python");
  await me.click("Copy code");
  await me.sees("copied", /Copied/);
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /maze\.nth\(1, pass_goals=True/);
});

visit("a link of version 1 opens, and a damaged one gets a message", async (me, page) => {
  // People keep links such as these. Never change them.
  const links = JSON.parse(readFileSync(new URL("links.json", import.meta.url)));
  for (const { link, command } of links) {
    await page.goto(`${site}#${link}`);
    await me.sees("code", new RegExp(command.split(" -")[0]));
    assert.equal(await me.control("Code").textContent(), command);
  }
  for (const [link, words] of [
    [links[0].link.slice(0, -9), /damaged/],
    [links[0].link.replace("v=1", "v=2"), /version 2/],
    ["<img src=x onerror=console.error(1)>", /damaged/],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site}#${link}`);
    await me.sees("message", words);
    await me.counts("2");
    assert.equal(decodeURI(page.url()), `${site}#${link}`);
  }
});

visit("a link opens also while an edit waits to be written to the address", async (me, page) => {
  const [{ link, command }] = JSON.parse(readFileSync(new URL("links.json", import.meta.url)));
  await page.getByRole("button", { name: "Clear walls", exact: true }).evaluate((button, link) => {
    const columns = document.getElementById("columns");
    button.click();
    columns.value = "7";
    columns.dispatchEvent(new Event("change"));
    location.hash = link;
    dispatchEvent(new Event("blur"));
  }, link);
  await me.sees("code", new RegExp(command.split(" -")[0]));
});

visit("opening, dropping, pasting and saving files", async (me, page) => {
  await me.open("maze.csv", Buffer.from("\uFEFFLevel 1\r\n1;1;1\r\n1;0;1\r\n1;1;1\r\n"));
  await me.sees("code", /S\.\.\s\.#\.\s\.\.G/);
  await me.open("contest.maz", [12, 8, 9, 4, 0, 1, 6, 2, 3]);
  await me.counts("8");

  const saved = page.waitForEvent("download");
  await me.click("Save as text");
  const text = readFileSync(await (await saved).path(), "utf8");
  assert.equal(text, `${await me.maze()}\n`);

  await page.evaluate(() => navigator.clipboard.writeText("[[1, 1, 1], [1, 1, 1]]"));
  await me.control("Board").focus();
  await page.keyboard.press("Control+v");
  await me.counts("4");
  const dataTransfer = await page.evaluateHandle((content) => {
    const data = new DataTransfer();
    data.items.add(new File([content], "maze.txt"));
    return data;
  }, text);
  await me.control("Board").dispatchEvent("drop", { dataTransfer });
  await me.counts("8");

  await me.open("<b>bold</b>.txt", "oo~\no~o\nooo");
  await me.sees("message", /^<b>bold<\/b>\.txt was not read: line 1.*“Open cells”/);
  await me.counts("8");
  await me.enter("Open cells", "o");
  await me.counts("1");
  await me.open("finish.txt", "Soo\nooF\n~~~");
  await me.sees("message", /was not read: .*“Goal mark”: 'F'/);
  await me.enter("Goal mark", "F");
  await me.counts("4");
});

visit("long work shows its progress and can be stopped, and no old count is shown", async (me, page) => {
  await me.click("Clear walls");
  await me.choose("Count only");
  await me.enter("Rows", 19);
  await me.counts("[\\d,]{12,}");
  await me.enter("Columns", 19);
  assert.equal(await page.locator("#count").textContent(), "Counting…");
  await page.waitForFunction(() => document.querySelector("#count-work progress").value > 0);
  await me.choose("Fastest route");
  await me.sees("answer", /36 moves/);
  await me.click("Stop counting");
  await me.counts("Stopped");
  await me.click("Count again");
  await me.counts("Counting…");
  await me.enter("Rows", 2);
  await me.counts("262,144");

  await me.open("field.txt", `${".".repeat(200)}\n`.repeat(200));
  await me.sees("count-note", /more memory/);
  await me.sees("answer", /398 moves/);
  await me.choose("Each path");
  await me.click("Next");
  await me.sees("answer", /^Path 2 .* 796 moves/);
});
