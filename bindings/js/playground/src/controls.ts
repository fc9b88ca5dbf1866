/** The buttons and fields: what each does to the scene, and how each shows it. */

import { MAX_SIDE, type Move } from "ratmaze";
import { all, button, chosen, input, isTyping, part, select, tell } from "./dom.js";
import { clearCosts, clearWalls, makeZip, withRules } from "./edits.js";
import { openPanel } from "./panels.js";
import { resize, withOtherWalls } from "./reshape.js";
import { FLAGS, hasCosts, NO_RULES, type Question, type Robot } from "./scene.js";
import type { Store } from "./store.js";
import { HINTS, type ToolName } from "./tools.js";
import { grouped } from "./words.js";

const MAX_NUMBER = 2 ** 32 - 1;
const BOUNDS = ["minMoves", "maxMoves"] as const;
const TABLES = ["straights", "diagonals", "bends"] as const;
/** A path's number with more characters than this is set in small type. */
const MOST_LARGE = 13;

/** Turning one of these on turns the others off, since a loop has no goals. */
const EXCLUDED: Partial<Record<(typeof FLAGS)[number], object>> = {
  loop: { passGoals: false, endAnywhere: false },
  passGoals: { loop: false },
  endAnywhere: { loop: false },
};

const isNumber = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= MAX_NUMBER;

/** The scene's value for each field of text, as it was last shown. */
const shown = new Map<string, string>();

/** What is being typed stays, unless the scene gets another value for that field. */
function showField(id: string, text: string): void {
  if (shown.get(id) !== text || document.activeElement !== input(id)) input(id).value = text;
  shown.set(id, text);
}

/** A field that is refused says why, and shows the scene's value again. */
function onField(id: string, isValid: (text: string) => boolean, need: string, use: (text: string) => void): void {
  const field = input(id);
  field.onchange = () => {
    if (field.validity.valid && isValid(field.value.trim())) return use(field.value.trim());
    tell(`“${field.ariaLabel ?? field.labels?.[0]?.textContent?.trim()}” must be ${need}.`);
    field.value = shown.get(id)!;
  };
}

function wireDrawing(store: Store): void {
  button("undo").onclick = () => store.undo();
  button("redo").onclick = () => store.redo();
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });
  // A finger that only wants to scroll must not draw.
  if (matchMedia("(pointer: coarse)").matches) part("tools").querySelector("input")!.checked = true;
  part("tools").onchange = showTool;
  button("make-zip").onclick = () =>
    store.scene.rules.via[1] ? store.edit(makeZip(store.scene)) : tell("A Zip runs from its first number to its last. Number two cells first.");

  const side = `a whole number from 1 to ${MAX_SIDE}`;
  onField("rows", isNumber, side, (rows) => store.edit(resize(store.scene, Number(rows), store.scene.columns)));
  onField("columns", isNumber, side, (columns) => store.edit(resize(store.scene, store.scene.rows, Number(columns))));
  button("clear").onclick = () => store.edit(clearWalls(store.scene));
  button("clear-costs").onclick = () => store.edit(clearCosts(store.scene));
  select("kind").onchange = () => {
    const [scene, note] = withOtherWalls(store.scene);
    store.edit(scene);
    select("kind").value = scene.kind;
    tell(note);
  };
}

function wireRules(store: Store): void {
  for (const flag of FLAGS) {
    input(flag).onchange = () => {
      const { checked } = input(flag);
      store.edit(withRules(store.scene, { [flag]: checked, ...(checked ? EXCLUDED[flag] : {}) }));
    };
  }
  input("downRight").onchange = () => store.edit({ ...store.scene, downRight: input("downRight").checked });
  for (const bound of BOUNDS) {
    const use = (text: string): void => store.edit(withRules(store.scene, { [bound]: text ? Number(text) : undefined }));
    onField(bound, (text) => !text || isNumber(text), `a whole number up to ${grouped(MAX_NUMBER)}, or empty`, use);
  }
  button("clear-rules").onclick = () => store.edit({ ...store.scene, rules: NO_RULES, downRight: false });
}

function wireQuestions(store: Store): void {
  select("question").onchange = () => {
    store.ask({ question: select("question").value as Question });
    if (store.scene.question === "lengths") openPanel("details");
  };
  button("previous").onclick = () => store.ask({ index: store.scene.index - BigInt(store.scene.index > 0n) });
  button("next").onclick = () => store.ask({ index: store.scene.index + 1n });
  const isPathNumber = (text: string): boolean => /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) && /[1-9]/.test(text);
  onField("index", isPathNumber, "a whole number from 1 on", (text) => store.ask({ index: BigInt(text.replaceAll(",", "")) - 1n }));
  button("another").onclick = () => store.ask({ seed: crypto.getRandomValues(new Uint32Array(1))[0]! });
  button("show-shortest").onclick = () => store.edit(withRules({ ...store.scene, question: "nth" }, { shortest: true }));

  const setRobot = (change: Partial<Robot>): void => store.ask({ question: "route", robot: { ...store.scene.robot, ...change } });
  select("heading").onchange = () => setRobot({ heading: (select("heading").value || undefined) as Move | undefined });
  onField("turn", isNumber, "a whole number", (turn) => setRobot({ turn: Number(turn) }));
  input("smooth").onchange = () => setRobot({ smooth: input("smooth").checked });
  for (const table of TABLES) {
    const costs = (text: string): string[] => text.split(/\s*,\s*|\s+/);
    const isTable = (text: string): boolean => costs(text).every(isNumber) && (table !== "bends" || costs(text).length === 5);
    const need = `${table === "bends" ? "five " : ""}whole numbers with commas between them`;
    onField(table, isTable, need, (text) => setRobot({ [table]: costs(text).map(Number) }));
  }
}

export function wireControls(store: Store): void {
  wireDrawing(store);
  wireRules(store);
  wireQuestions(store);
}

function showTool(): void {
  part("tool-hint").textContent = HINTS[chosen("tool") as ToolName];
  for (const option of all("[data-tool]")) option.hidden = option.dataset["tool"] !== chosen("tool");
}

export function showControls({ scene, canUndo, canRedo }: Store): void {
  showTool();
  button("undo").disabled = !canUndo;
  button("redo").disabled = !canRedo;
  showField("rows", String(scene.rows));
  showField("columns", String(scene.columns));
  select("kind").value = scene.kind;
  button("clear-costs").disabled = !hasCosts(scene);

  for (const flag of FLAGS) input(flag).checked = scene.rules[flag];
  input("downRight").checked = scene.downRight;
  for (const bound of BOUNDS) showField(bound, String(scene.rules[bound] ?? ""));

  select("question").value = scene.question;
  for (const row of all("[data-for]")) row.hidden = !row.dataset["for"]!.split(" ").includes(scene.question);
  showField("index", grouped(scene.index + 1n));
  input("index").classList.toggle("long", input("index").value.length > MOST_LARGE);
  select("heading").value = scene.robot.heading ?? "";
  showField("turn", String(scene.robot.turn));
  input("smooth").checked = scene.robot.smooth;
  for (const table of TABLES) showField(table, scene.robot[table].join(", "));
  input("diagonals").disabled = input("bends").disabled = !scene.robot.smooth;
}
