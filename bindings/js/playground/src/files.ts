/** Opening, dropping, pasting and saving mazes. The options belong to one text: each new file or paste clears them. */

import { Maze, type Cell, type MazeOptions } from "ratmaze";
import { all, button, element, input, isTyping, part, tell } from "./dom.js";
import { closePanel, openPanel } from "./panels.js";
import { hasCosts, hasRules, isRoute, isSame, isWall, sceneOf, textOf, type Question, type Scene } from "./scene.js";
import type { Store } from "./store.js";
import { inOurWords, messageOf } from "./words.js";

/** A larger file is not put into the field for text. */
const MOST_SHOWN_BYTES = 100_000;
const ADVICE = "Rows such as S.# and ..G, a grid of 1 and 0, cells from a spreadsheet, or a drawing. The fields below are for other characters.";

type Reading = "" | "costs" | "zip" | "numbrix";

/** A cell if it is typed as R,C, and else a character. */
function endIn(id: string): Cell | string | undefined {
  const { value } = input(id);
  const [, row, column] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(value) ?? [];
  return row ? [Number(row), Number(column)] : value || undefined;
}

function choices(reading: Reading): MazeOptions {
  const [goal, count] = [endIn("goals"), (id: string): number | undefined => input(id).valueAsNumber || undefined];
  return {
    open: input("open").value || undefined,
    start: endIn("start"),
    goals: goal && [goal],
    arrows: input("arrows").checked,
    cellWidth: count("cellWidth"),
    columns: count("row-length"),
    ...(reading && { [reading]: true }),
  };
}

/** The question stays, unless it would not show what the text is about. */
function questionFor(reading: Reading, before: Scene): Question {
  if (reading === "costs") return isRoute(before) ? before.question : "cheapest";
  return reading ? "nth" : before.question;
}

function note(text: string, isBad = false): void {
  part("reading-note").textContent = text;
  part("reading-note").classList.toggle("bad", isBad);
}

export function wireFiles(store: Store): void {
  const field = element("text", HTMLTextAreaElement);
  /** The last file, until the field is typed in. */
  let file: File | undefined;
  let attempts = 0;

  const read = async (reading: Reading): Promise<void> => {
    const [attempt, name] = [++attempts, file?.name ?? "The text"];
    try {
      const maze = await Maze.load(file ?? new Blob([field.value]), choices(reading));
      if (attempt !== attempts) return;
      store.open({ ...sceneOf(maze), question: questionFor(reading, store.scene), robot: store.scene.robot });
      const notes = [...maze.notes, ...(maze.goals.length ? [] : ["it marks no goal, so that is the bottom right until you drag it"])];
      const message = `${name} was read${notes.length ? `, but ${inOurWords(notes.join("; and "))}` : ""}.`;
      note(message);
      if (notes.length) tell(message);
      closePanel();
    } catch (error) {
      if (attempt !== attempts) return;
      note(`${name} was not read: ${messageOf(error)}.`, true);
      openPanel("reading");
    }
  };
  const open = async (next: File): Promise<void> => {
    file = next;
    element("choices", HTMLFormElement).reset();
    const text = next.size <= MOST_SHOWN_BYTES ? next.text() : "";
    await read("");
    const shown = await text;
    if (file === next) Object.assign(field, { value: shown.includes("\0") ? "" : shown, placeholder: next.name });
  };
  /** Whether the clipboard or a drop had anything to read. A spreadsheet copies its cells as text and as a picture. */
  const take = (data: DataTransfer | null): boolean => {
    const text = data?.getData("text/plain");
    const files = [...(data?.files ?? [])].filter((each) => !(text && each.type.startsWith("image/")));
    if (files.length > 1) tell("That is several files. Take one at a time.");
    else if (files[0] ?? text) void open(files[0] ?? new File([text!], "The text"));
    return Boolean(files[0] ?? text);
  };

  note(ADVICE);
  field.placeholder = "S..\n.#.\n..G";
  field.oninput = () => (file = undefined);
  for (const reader of all("#readers button")) reader.onclick = () => read(reader.getAttribute("value") as Reading);
  button("open-file").onclick = () => input("file").click();
  input("file").onchange = () => {
    const chosen = input("file").files?.[0];
    if (chosen) void open(chosen);
    input("file").value = "";
  };
  addEventListener("paste", (event) => !isTyping(event) && take(event.clipboardData) && event.preventDefault());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isTyping(event) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
  button("save").onclick = () => save(store.scene);
}

function save(scene: Scene): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([textOf(scene)], { type: "text/plain" }));
  link.download = "maze.txt";
  link.click();
  URL.revokeObjectURL(link.href);

  const lost = [];
  if (scene.downRight || hasRules(scene.rules)) lost.push("the rules");
  if ([scene.start, ...scene.goals].some((end) => isWall(scene, end))) lost.push("a start or a goal on a wall");
  if (scene.goals.some((goal) => isSame(goal, scene.start))) lost.push("a goal on the start");
  const sentences = [lost.length > 0 && `The file cannot hold ${lost.join(", or ")}. The link does.`, hasCosts(scene) && "To open the file, read it as Costs."];
  tell(sentences.filter(Boolean).join(" "));
}
