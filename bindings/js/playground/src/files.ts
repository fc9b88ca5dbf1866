/** Opening, dropping, pasting and saving mazes. */

import { Maze } from "ratmaze";
import { isTyping } from "./controls.js";
import { button, element, input, messageOf, part, tell } from "./dom.js";
import { hasRules, isSame, isWall, sceneOf, textOf, type Scene } from "./scene.js";
import type { Store } from "./store.js";

/** How the page calls the options that the package names in its messages. */
const FIELDS: Record<string, string> = { open: "Open cells", start: "Start mark", goals: "Goal mark", arrows: "Arrows are slopes" };

const inOurWords = (message: string): string =>
  message.replace(/`(\w+)`/g, (name, option: string) => (Object.hasOwn(FIELDS, option) ? `“${FIELDS[option]}”` : name));

export function wireFiles(store: Store): void {
  let latest: { file: Blob; name: string } | undefined;
  const read = async (file: Blob, name: string): Promise<void> => {
    const attempt = (latest = { file, name });
    try {
      const [open, start, goals] = ["open", "start-mark", "goal-mark"].map((id) => input(id).value || undefined);
      const maze = await Maze.load(file, { open, start, goals, arrows: input("arrows").checked });
      if (latest !== attempt) return;
      store.open({ ...sceneOf(maze), question: store.scene.question, robot: store.scene.robot });
      const notes = [...maze.notes, ...(maze.goals.length ? [] : ["it marks no goal, so that is the bottom right until you drag it"])];
      if (notes.length) tell(`${name} was read, but ${inOurWords(notes.join("; and "))}.`);
    } catch (error) {
      if (latest === attempt) tell(`${name} was not read: ${inOurWords(messageOf(error))}.`);
    }
  };
  /** Whether the clipboard or a drop had anything to read. */
  const take = (data: DataTransfer | null): boolean => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (data && data.files.length > 1) tell("That is several files. Take one at a time.");
    else if (file) void read(file, file.name);
    else if (text) void read(new Blob([text]), "The text");
    return Boolean(file ?? text);
  };

  input("file").onchange = () => {
    const file = input("file").files?.[0];
    if (file) void read(file, file.name);
    input("file").value = "";
  };
  button("read").onclick = () => void read(new Blob([element("text", HTMLTextAreaElement).value]), "The text");
  part("choices").onchange = () => latest && void read(latest.file, latest.name);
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
  if (scene.downRight || hasRules(scene)) lost.push("the rules");
  if ([scene.start, ...scene.goals].some((end) => isWall(scene, end))) lost.push("a start or a goal on a wall");
  if (scene.goals.some((goal) => isSame(goal, scene.start))) lost.push("a goal on the start");
  tell(lost.length ? `The file cannot hold ${lost.join(", or ")}. The address does.` : "");
}
