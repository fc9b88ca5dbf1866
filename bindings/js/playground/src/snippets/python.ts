import { routeOptions, textOf, type Scene } from "../scene.js";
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
  const costs = Object.entries(routeOptions(scene.robot)).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${JSON.stringify(value).replaceAll(",", ", ")}`,
  );
  const question = {
    count: `print(${call("count")})`,
    nth: `print(${call("nth", String(scene.index))})`,
    random: `print(*${call("sample", "1", `seed=${scene.seed}`)})`,
    longest: `print(${call("longest")})`,
    tour: `print(${call("find", `seed=${scene.seed}`)})`,
    route: `if route := ${call("route", ...costs)}:\n    print(route.cost, route.path)`,
    heat: `for row in ${call("heat")}:\n    print(*row)`,
    lengths: `for moves, count in ${call("count_by_length")}.items():\n    print(moves, count)`,
  }[scene.question];
  const options = `start=${tuple(scene.start)}, goals=${tuples(scene.goals)}${scene.downRight ? ", down_right=True" : ""}`;
  return lines("from ratmaze import Maze", "", `text = """\n${textOf(scene)}"""`, `maze = Maze(text, ${options})`, question);
}
