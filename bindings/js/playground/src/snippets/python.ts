import { hasCosts, robotOf, textOf, type Scene } from "../scene.js";
import { boundsOf, flagsOf, lines, listsOf, spelt } from "./common.js";

const tuple = (parts: readonly unknown[]): string => `(${parts.map((part) => JSON.stringify(part)).join(", ")})`;
const tuples = (items: (readonly unknown[])[]): string => `[${items.map(tuple).join(", ")}]`;

export function python(scene: Scene): string {
  const rules = [
    ...flagsOf(scene).map((flag) => `${spelt(flag, "_")}=True`),
    ...boundsOf(scene).map(([name, moves]) => `${spelt(name, "_")}=${moves}`),
    ...listsOf(scene).map(([name, items]) => `${spelt(name, "_")}=${tuples(items)}`),
  ];
  const call = (name: string, ...first: string[]): string => `maze.${name}(${[...first, ...rules].join(", ")})`;
  const costs = Object.entries(robotOf(scene)).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${JSON.stringify(value).replaceAll(",", ", ")}`,
  );
  const print = (value: string): string => `path = ${value}\nprint("no path" if path is None else path)`;
  const route = `route = ${call("route", ...costs)}\nprint(f"{route.cost} {route.path}" if route else "no path")`;
  const nth = lines(
    "try:",
    `    print(${call("nth", String(scene.index))})`,
    "except RatmazeError as error:",
    '    print("no path" if error.status == -13 else error)',
  ).trim();
  const question = {
    count: `print(${call("count")})`,
    nth,
    random: `print(*${call("sample", "1", `seed=${scene.seed}`)} or ["no path"])`,
    longest: print(call("longest")),
    tour: print(call("find", `seed=${scene.seed}`)),
    cheapest: route,
    route,
    heat: `for row in ${call("heat")}:\n    print(*row)`,
    lengths: `for moves, count in ${call("count_by_length")}.items():\n    print(moves, count)`,
  }[scene.question];
  const options = [`start=${tuple(scene.start)}`, `goals=${tuples(scene.goals)}`, hasCosts(scene) && "costs=True", scene.downRight && "down_right=True"];
  return lines(
    `from ratmaze import Maze${question === nth ? ", RatmazeError" : ""}`,
    "",
    `text = """\n${textOf(scene)}"""`,
    `maze = Maze(text, ${options.filter(Boolean).join(", ")})`,
    question,
  );
}
