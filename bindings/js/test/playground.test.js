// The playground, as a person uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launch, withPage } from "./browser.js";
import { serve, Visitor, watchControls } from "./visitor.js";

const DESKTOP = { viewport: { width: 1366, height: 620 }, permissions: ["clipboard-read", "clipboard-write"] };
const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
// People keep links such as these. Never change a link.
const LINKS = JSON.parse(readFileSync(new URL("links.json", import.meta.url)));
const RAT = "S.##/#..#/...#/.#.G";
let browser, site, server;

before(async () => {
  [site, server] = await serve();
  browser = await launch();
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** Each visit begins at the README's 4x4. */
function visit(name, work, device = DESKTOP) {
  test(name, () =>
    withPage(browser, site, device, async (page, context) => {
      await context.addInitScript(watchControls);
      await page.goto(site);
      const me = new Visitor(page);
      await me.example("Rat, 4×4");
      await me.counts("2");
      await work(me, page, context);
    }),
  );
}

visit("the board, the answer and the main buttons fit one screen of any shape", async (me, page) => {
  for (const [width, height] of [[375, 553], [553, 375], [667, 320], [768, 1024], [850, 560], [1200, 600], [1366, 620], [1920, 1080]]) {
    await page.setViewportSize({ width, height });
    const faults = await page.evaluate(() =>
      [...document.querySelectorAll("#board, #count, #answer, #previous, #next, #question, header button, #tools input, #undo, #tabs button")].filter((each) => {
        const { x, y, right, bottom, width, height } = each.getBoundingClientRect();
        const isInside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight && width >= 26 && height >= (each.id === "board" ? 200 : 24);
        return !isInside || !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }).map((each) => each.outerHTML),
    );
    assert.deepEqual(faults, [], `${width}x${height}`);
  }
  const unnamed = await page.evaluate(() =>
    [...document.querySelectorAll("input, select, textarea, button:not(.job *), progress")].filter((each) => !(each.labels.length || each.ariaLabel || each.matches("button") && each.textContent)),
  );
  assert.deepEqual(unnamed, []);
});

visit("stepping through the paths, which the board shows", async (me) => {
  await me.sees("moves", /^RDDRDR$/);
  const [path, floor] = [await me.colour([2.5, 1.5]), await me.colour([1.5, 2.5])];
  assert.notDeepEqual(path, floor);
  await me.click("Next");
  await me.sees("moves", /^RDRDDR$/);
  assert.deepEqual([await me.colour([2.5, 1.5]), await me.colour([1.5, 2.5])], [floor, path]);
  assert.ok(await me.button("Next").isDisabled());
  await me.enter("Path number", 3);
  await me.sees("answer", /There is no path 3/);

  await me.paste(`${".".repeat(10)}\n`.repeat(10));
  await me.counts("41,044,208,702,632,496,804");
  await me.enter("Path number", "41044208702632496804");
  await me.sees("moves", /^R{9}D(L{9}DR{9}D){4}$/);
  assert.ok(await me.control("Path number").evaluate((field) => field.scrollWidth <= field.clientWidth), "all its digits show");
  await me.paste(`${".".repeat(11)}\n`.repeat(11));
  await me.counts("about 1.57 × 10²⁴");
  await me.sees("exact", /1,568,758,030,464,750,013,214,100/);
});

visit("no control moves, and no click or typed number is lost", async (me, page) => {
  await me.panel("Maze");
  const { x, y, width, height } = await me.control("Rows").boundingBox();
  await page.mouse.move(x + width - 12, y + height / 2 - 4);
  for (const rows of ["5", "6"]) {
    await page.mouse.click(x + width - 12, y + height / 2 - 4, { delay: 50 });
    assert.equal(await me.control("Rows").inputValue(), rows);
  }
  await me.type("Columns", 2);
  await me.click("Clear walls");
  await me.counts("32");
  await me.type("Rows", 8);
  await me.stroke([1.5, 0.5]);
  await me.counts("128");
  await me.enter("Rows", 2000);
  await me.sees("message", /“Rows” must be a whole number from 1 to 1024/);

  await me.panel("Rules");
  await me.type("Most moves", 8);
  await me.tick("May pass a goal");
  assert.match(await me.code(), /--pass-goals --max-moves 8 /);
});

visit("drawing with a mouse, and undoing only the drawing", async (me, page) => {
  await me.stroke([1.5, 1.5], [1.5, 3.5]);
  await me.sees("answer", /walls cut the start off/);
  await me.stroke([0.5, 0.5], [2.5, 0.5]);
  await me.stroke([3.5, 3.5], [3.5, 1.5]);
  await me.sees("answer", /the goal is on a wall/);
  assert.match(await me.code(), /--start 2,0 --goal 3,1/);
  await me.panel("Robot");
  await me.enter("Quarter turn", 7);
  await me.control("Board").focus();
  for (const maze of ["..##/####/S..#/.#.G", "S.##/####/...#/.#.G", RAT]) {
    await page.keyboard.press("Control+z");
    assert.equal(await me.maze(), maze);
  }
  assert.match(await me.code(), /^ratmaze route --turn 7 /);
  await me.click("Redo");
  await me.counts("0");

  await me.stroke([1.5, 1.5]);
  await page.reload();
  assert.equal(await me.maze(), "S.##/#.##/...#/.#.G");
});

visit("walls as lines, and back, lose no drawing", async (me) => {
  const change = async (label) => {
    await me.panel("Maze");
    await me.page.getByLabel("Walls are").selectOption({ label });
  };
  await change("lines between cells");
  await change("whole cells");
  assert.equal(await me.maze(), RAT);
  await change("lines between cells");
  await me.click("Clear walls");
  // It begins near a corner, and closer to an upright side.
  await me.stroke([1.12, 1.03], [0.97, 3.9]);
  await me.stroke([3.5, 1.05]);
  const lines = (await me.maze()).split("/");
  assert.deepEqual([lines[1], lines[2], lines[3], lines[7]], ["| S             |", "o   o---o---o---o", "|               |", "|   |         G |"]);
  await me.counts("22");
  await change("whole cells");
  await me.sees("message", /the maze is 7 × 7/);
  await me.counts("22");
});

visit("drawing with the keys alone, whose hint follows the tool", async (me, page) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await me.button("Copy link").focus();
  await press("Tab", "ArrowDown", "Space");
  await me.sees("cursor", /^Row 1, column 0: open\.$/);
  await me.sees("keys", /Space draws/);
  await press("Tab", "ArrowRight", "ArrowRight", "Shift+Tab", "ArrowDown", "Space");
  await press("Tab", ...Array(5).fill("ArrowRight"), "Shift+Tab", "Shift+ArrowDown", "+");
  await me.sees("cursor", /start, only out below/);
  await me.sees("keys", /Shift \+ arrow draws/);
  assert.match(await me.code(), /--start 2,0 .*--one-way 2,0,D/);
});

visit("on a phone, scrolling and pinching draw nothing", async (me, page) => {
  const whole = await me.frame();
  await me.touch([[2.5, 1.5]], [[0.5, 1.5]]);
  await me.tool("Wall");
  await me.touch([[2.5, 1.5]], [[2.5, 1.5], [2.5, 2.5]], [[2.5, 1.2], [2.5, 2.8]], [[2.5, 1], [2.5, 3]]);
  assert.ok((await me.frame()).side > 1.9 * whole.side);
  assert.equal(await me.maze(), RAT);
  await me.click("Show the whole maze");
  assert.deepEqual(await me.frame(), whole);

  await me.touch([[0.5, 2.5]]);
  await me.counts("4");
  await me.touch([[2.5, 0.5]], [[2.5, 2.5]]);
  assert.equal(await me.maze(), "S..#/#..#/####/.#.G");
  assert.ok((await page.locator("#status").boundingBox()).width <= 1, "no hint names keys");

  await me.example("Heat map");
  await me.sees("answer", /percentage/);
  const [wall, low, high] = [await me.colour([2.3, 2.45]), await me.colour([8.1, 0.15]), await me.colour([5.1, 0.15])];
  assert.ok(wall[2] > wall[0] && low[0] > low[2] && high[1] > low[1] + 50, "walls are grey, and heat has a scale");
  assert.ok(await page.locator("#key").isVisible());

  await page.goto(`${site}#${LINKS[0].link.slice(0, -9)}`);
  await me.sees("message", /damaged/);
  const { y, height } = await page.locator("#message").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
}, PHONE);

visit("the wheel zooms at the pointer, and a stroke on the largest maze is one step", async (me, page) => {
  await me.open("field.txt", `${".".repeat(1024)}\n`.repeat(1024));
  await me.sees("count", /Too wide/);
  await me.ask("Cheapest route");
  await me.stroke([500, 1000], [500, -10], [510, -10], [510, 1030]);
  await me.sees("answer", /walls cut the start off/);
  await me.click("Undo");
  const [spot] = await me.spots([700.5, 700.5]);
  await page.mouse.move(...spot);
  for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, -300);
  await page.waitForFunction(() => JSON.parse(document.getElementById("board").dataset.frame).side > 20);
  const [now] = await me.spots([700.5, 700.5]);
  assert.ok(Math.hypot(now[0] - spot[0], now[1] - spot[1]) < 1 + (await me.frame()).side, String([now, spot]));
  await me.stroke([701.5, 699.5]);
  await me.sees("cursor", /^Row 701, column 699: wall/);
  await me.sees("answer", /2,046 moves/);
});

visit("every question, on the examples", async (me, page) => {
  await me.ask("Tour");
  await me.sees("answer", /^No tour: .*cut off/);
  await me.example("Round trip");
  await me.sees("moves", /^[DLRU]{164}$/);
  await me.example("Micromouse");
  await me.counts("3,004,094");
  await me.sees("moves", /diagonal 3, v90 right/);
  await me.click("Set its costs");
  await me.tick("Smooth turns and diagonals");
  await me.enter("Straights", "1");
  await me.enter("Quarter turn", 2);
  await me.sees("answer", /costs 39, in 21 moves/);
  await me.enter("Straights", "5, 4");
  await me.sees("answer", /must not get cheaper/);
  await me.ask("Longest path");
  await me.sees("answer", /165 moves/);
  await me.ask("Random path");
  await me.sees("answer", /drawn evenly/);
  const first = await me.control("Moves").textContent();
  await me.click("Another");
  await me.sees("moves", new RegExp(`^(?!${first}$)[DLRU]+$`));
  await me.example("Heat map");
  await me.sees("cursor", /start, on 10,862,967,745 of the paths/);

  await me.paste(`${".".repeat(9)}\n`.repeat(9));
  await me.ask("Lengths");
  await me.sees("answer", /from 16 to 80 moves/);
  const [tallest, table] = [await page.locator("#chart text").first().textContent(), await page.locator("#chart pre").textContent()];
  const most = Math.max(...table.split("\n").map((line) => Number(line.split(": ")[1].replaceAll(",", ""))));
  assert.ok(tallest.includes(`about ${most.toExponential(2).slice(0, 4)} × 10¹⁴`), tallest);
});

visit("painting costs, and the cheapest paths", async (me, page) => {
  await me.tool("Cost");
  await me.type("Cost", 300);
  await me.stroke([2.5, 0.5], [2.5, 1.5], [3.5, 1.5]);
  await me.ask("Cheapest route");
  await me.sees("moves", /^RDRDDR$/);
  await me.click("Show them all");
  await me.counts("1 cheapest");
  await page.reload();
  await me.sees("answer", /has 6 moves, and costs 6/);
  assert.equal((await me.maze()).replace(/ +/g, " "), " S1 1 # #/ # 1 1 #/ 300 300 1 #/ 1 # 1 G1");
  await me.panel("Rules");
  await me.tick("Visit every cell");
  await me.sees("answer", /cannot be used with “Visit every cell”/);
});

visit("a Zip, pasted or drawn", async (me) => {
  await me.paste("1 . .\n. 2 .\n3 . .");
  await me.sees("reading-note", /was not read.*Zip/);
  await me.click("Zip");
  await me.sees("moves", /^DRURDDLL$/);
  const [number, corner] = [await me.colour([0.75, 0.5]), await me.colour([0.21, 0.05])];
  assert.ok(number[2] > number[1] && corner[1] > corner[2], "the number and the start both show");
  await me.paste(". 2\n4 .");
  await me.click("Numbrix");
  await me.sees("moves", /^0,0 RDL$/);

  await me.paste("...\n...\n...");
  await me.counts("12");
  await me.tool("Order");
  for (const cell of [[1.5, 1.5], [2.5, 2.5], [0.5, 0.5]]) await me.stroke(cell);
  await me.sees("answer", /must run from S to G.*press Zip/);
  await me.page.locator("#make-zip").click();
  await me.counts("2");
  await me.type("At move", 5_000_000_000);
  await me.stroke([0.5, 1.5]);
  await me.sees("message", /“At move” must be a whole number from 0 to/);
});

visit("ends that a rule hides block nothing", async (me) => {
  await me.panel("Rules");
  await me.tick("End anywhere");
  await me.stroke([3.5, 3.5]);
  await me.sees("cursor", /^Row 3, column 3: wall\.$/);
  await me.tool("Goal");
  await me.stroke([0.5, 0.5]);
  await me.sees("message", /There is no goal while/);
  await me.tick("End anywhere");
  await me.stroke([0.5, 0.5]);
  await me.sees("answer", /has 0 moves/);
  const [start, goal] = [await me.colour([0.21, 0.05]), await me.colour([0.79, 0.63])];
  assert.ok(start[1] > start[0] && goal[0] > goal[1], "the start and the goal both show");
});

visit("rules on the board, and a link that holds them", async (me, page, context) => {
  await me.paste("....\n....\n....\n....");
  await me.counts("184");
  for (const [tool, point] of [["Visit", [1.5, 1.5]], ["Cross", [2.5, 0.9]], ["1-way", [2.1, 2.5]], ["Order", [2.5, 0.5]]]) {
    await me.tool(tool);
    await me.stroke(point);
  }
  await me.type("At move", 9);
  await me.stroke([0.5, 3.5]);
  await me.click("Next");
  await me.sees("answer", /^Path 2 /);
  const code = await me.code();
  assert.match(code, /^ratmaze nth 1 --start 0,0 --goal 3,3 --visit 1,1 --via 2,0 --via 0,3@9 --cross 2,0,R --one-way 2,2,U -/);

  await me.click("Copy link");
  await me.sees("message", /link is copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, page.url());
  await me.control("Language").selectOption("Python");
  await me.click("Copy code");
  await me.sees("message", /code is copied/);
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /maze\.nth\(1, visit=/);
  const friend = new Visitor(await context.newPage());
  await friend.page.goto(link);
  assert.equal(await friend.code(), code);
});

visit("links of each version open, and a damaged one gets a message", async (me, page) => {
  await me.panel("Code");
  for (const { link, command } of LINKS) {
    await page.goto(`${site}#${link}`);
    await page.waitForFunction((command) => document.getElementById("code").textContent === command, command, { timeout: 5000 }).catch(async () => assert.equal(await me.code(), command));
  }
  for (const [link, words] of [[LINKS[0].link.replace("v=1", "v=3"), /version 3/], ["<img src=x onerror=console.error(1)>", /damaged/]]) {
    await page.goto("about:blank");
    await page.goto(`${site}#${link}`);
    await me.sees("message", words);
    await me.counts("3,004,094");
    assert.equal(decodeURI(page.url()), `${site}#${link}`);
  }
});

visit("Back gives what the address says, also after many quick edits", async (me, page) => {
  await page.goto("about:blank");
  await page.goto(site);
  await page.goto(`${site}#${LINKS[0].link}`);
  await me.counts("1");
  await page.goBack();
  await me.counts("3,004,094");

  await me.ask("Longest path");
  await me.tool("Order");
  await page.goto(`${site}style.css`);
  await page.goBack();
  await me.sees("answer", /longest/);
  const [tool, hint] = [await page.locator("#tools :checked").inputValue(), await page.locator("#tool-hint").textContent()];
  assert.deepEqual([await me.control("Show").inputValue(), /^Number/.test(hint)], ["longest", tool === "via"]);

  await me.ask("Each path");
  const step = (link) => {
    for (let clicks = 0; clicks < 300; clicks++) document.getElementById("next").click();
    if (link) location.hash = link;
  };
  await page.evaluate(step);
  await page.waitForURL(/index=1234866/);
  await page.evaluate(step, LINKS[0].link);
  await page.waitForTimeout(1200);
  assert.equal(page.url(), `${site}#${LINKS[0].link}`);
});

visit("opening, dropping, pasting and saving, with options for one file only", async (me, page) => {
  await me.open("<b>bold</b>.txt", "oo~\no~o\nooo");
  await me.sees("reading-note", /^<b>bold<\/b>\.txt was not read: line 1.*“Open cells”/);
  await me.type("Open cells", "o");
  await page.locator("#readers").getByText("Maze").click();
  await me.counts("1");

  const saved = page.waitForEvent("download");
  await me.click("Save");
  const text = readFileSync(await (await saved).path(), "utf8");
  await me.paste("1\t1\t1\r\n1\t1\t1\r\n", true);
  await me.counts("4");
  await me.type("Open cells", "0");
  await me.stroke([0.5, 1.5]);
  await me.tick("Arrows");
  assert.equal(await me.maze(), "S#./..G");

  const dataTransfer = await page.evaluateHandle((content) => {
    const data = new DataTransfer();
    data.items.add(new File([content], "maze.txt"));
    return data;
  }, text);
  await me.control("Board").dispatchEvent("drop", { dataTransfer });
  await me.sees("reading-note", /^maze\.txt was read\.$/);
  assert.equal(await me.maze(), "S.#/.#./..G");
  await me.open("contest.maz", [12, 8, 9, 4, 0, 1, 6, 2, 3]);
  await me.counts("8");
});

visit("long work shows its progress and can be stopped, and no old count is shown", async (me, page) => {
  await me.ask("Count only");
  await me.paste(`${".".repeat(19)}\n`.repeat(2));
  await me.counts("262,144");
  await me.panel("Maze");
  await me.enter("Rows", 19);
  assert.equal(await page.locator("#count").textContent(), "Counting…");
  await page.waitForFunction(() => document.querySelector("#counting progress").value > 0);
  await me.ask("Robot's route");
  await me.sees("answer", /36 moves/);
  await me.click("Stop counting");
  await me.sees("count", /Stopped/);
  await me.click("Count again");
  await me.sees("count", /Counting/);
  await me.enter("Rows", 2);
  await me.counts("262,144");
});
