/** The buttons and fields: what each does to the scene, and how each shows it. */

import type { Move } from "ratmaze";
import { button, chosen, input, part, select, tell } from "./dom.js";
import { clearWalls, resize, setKind, withRules } from "./edits.js";
import { EXAMPLES } from "./examples.js";
import { FLAGS, NO_RULES, type Question, type Robot, type Scene } from "./scene.js";
import type { Store } from "./store.js";

const MAX_NUMBER = 2 ** 32 - 1;
const BOUNDS = ["minMoves", "maxMoves"] as const;
const TABLES = ["straights", "diagonals", "bends"] as const;

/** Turning one of these on turns the others off, since a loop has no goals. */
const EXCLUDED: Partial<Record<(typeof FLAGS)[number], object>> = {
  loop: { passGoals: false, endAnywhere: false },
  passGoals: { loop: false },
  endAnywhere: { loop: false },
};

export function wireControls(store: Store): void {
  /** A field that is refused says why, and shows the scene's value again. */
  const onField = (id: string, isValid: (text: string) => boolean, need: string, use: (text: string) => void): void => {
    const field = input(id);
    field.onchange = () => {
      if (field.validity.valid && isValid(field.value.trim())) return use(field.value.trim());
      tell(`${field.labels?.[0]?.textContent?.trim()} must be ${need}.`);
      showControls(store);
    };
  };
  const isNumber = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= MAX_NUMBER;
  const ask = (change: Partial<Scene>): void => store.set({ ...store.scene, ...change });
  const setRobot = (change: Partial<Robot>): void => ask({ robot: { ...store.scene.robot, ...change } });
  const side = `a whole number from 1 to ${input("rows").max}`;

  button("undo").onclick = () => store.undo();
  button("redo").onclick = () => store.redo();
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });
  button("clear").onclick = () => store.edit(clearWalls(store.scene));
  onField("rows", isNumber, side, (rows) => store.edit(resize(store.scene, Number(rows), store.scene.columns)));
  onField("columns", isNumber, side, (columns) => store.edit(resize(store.scene, store.scene.rows, Number(columns))));
  select("kind").onchange = () => store.edit(setKind(store.scene, select("kind").value as Scene["kind"]));

  select("example").append(...Object.keys(EXAMPLES).map((name) => new Option(name)));
  select("example").onchange = () => {
    const name = select("example").value;
    if (name) store.open(EXAMPLES[name]!());
    // Until the next change, which puts it back so that the same one can be chosen again.
    select("example").value = name;
  };

  for (const flag of FLAGS) {
    input(flag).onchange = () => {
      const { checked } = input(flag);
      store.edit(withRules(store.scene, { [flag]: checked, ...(checked ? EXCLUDED[flag] : {}) }));
    };
  }
  input("downRight").onchange = () => store.edit({ ...store.scene, downRight: input("downRight").checked });
  for (const bound of BOUNDS) {
    const use = (text: string): void => store.edit(withRules(store.scene, { [bound]: text ? Number(text) : undefined }));
    onField(bound, (text) => !text || isNumber(text), "a whole number, or empty", use);
  }
  button("clear-rules").onclick = () => store.edit({ ...store.scene, rules: NO_RULES, downRight: false });

  part("questions").onchange = () => ask({ question: chosen("question") as Question });
  button("previous").onclick = () => ask({ index: store.scene.index - 1n });
  button("next").onclick = () => ask({ index: store.scene.index + 1n });
  const isPathNumber = (text: string): boolean => /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) && /[1-9]/.test(text);
  onField("index", isPathNumber, "a whole number from 1 on", (text) => ask({ index: BigInt(text.replaceAll(",", "")) - 1n }));
  button("another").onclick = () => ask({ seed: crypto.getRandomValues(new Uint32Array(1))[0]! });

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

/** Whether an event goes to a field of text, which has its own undo and paste. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input:not([type="radio"], [type="checkbox"], [type="file"])');
}

export function showControls({ scene, canUndo, canRedo }: Store): void {
  select("example").value = "";
  button("undo").disabled = !canUndo;
  button("redo").disabled = !canRedo;
  input("rows").value = String(scene.rows);
  input("columns").value = String(scene.columns);
  select("kind").value = scene.kind;
  for (const flag of FLAGS) input(flag).checked = scene.rules[flag];
  input("downRight").checked = scene.downRight;
  for (const bound of BOUNDS) input(bound).value = String(scene.rules[bound] ?? "");

  for (const radio of part("questions").querySelectorAll("input")) radio.checked = radio.value === scene.question;
  for (const row of document.querySelectorAll<HTMLElement>("[data-for]")) {
    row.hidden = !row.dataset["for"]!.split(" ").includes(scene.question);
  }
  input("index").value = String(scene.index + 1n);
  select("heading").value = scene.robot.heading ?? "";
  input("turn").value = String(scene.robot.turn);
  input("smooth").checked = scene.robot.smooth;
  for (const table of TABLES) input(table).value = scene.robot[table].join(", ");
  input("diagonals").disabled = input("bends").disabled = !scene.robot.smooth;
}
