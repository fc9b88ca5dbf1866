import { routeOptions, textOf, type Scene } from "../scene.js";
import { boundsOf, flagsOf, lines, listsOf } from "./common.js";

type Entry = [string, unknown];

function object(entries: Entry[]): string {
  const given = entries.filter(([, value]) => value !== undefined);
  const fields = given.map(([name, value]) => `${name}: ${JSON.stringify(value).replaceAll(",", ", ")}`);
  return fields.length ? `{ ${fields.join(", ")} }` : "";
}

export function javascript(scene: Scene): string {
  const rules: Entry[] = [...flagsOf(scene).map((flag): Entry => [flag, true]), ...boundsOf(scene), ...listsOf(scene)];
  const call = (name: string, first = "", ...more: Entry[]): string =>
    `maze.${name}(${[first, object([...more, ...rules])].filter(Boolean).join(", ")})`;
  const print = (value: string): string => `console.log(String(${value}));`;
  const question = {
    count: print(call("count")),
    nth: print(call("nth", `${scene.index}n`)),
    random: print(call("sample", "1", ["seed", scene.seed])),
    longest: print(call("longest")),
    tour: print(call("find", "", ["seed", scene.seed])),
    route: `const route = ${call("route", object(Object.entries(routeOptions(scene.robot))))};\nif (route) console.log(\`\${route.cost} \${route.path}\`);`,
    heat: `for (const row of ${call("heat")}.rows) console.log(row.join(" "));`,
    lengths: `for (const [moves, count] of ${call("countByLength")}) console.log(\`\${moves} \${count}\`);`,
  }[scene.question];
  const options = object([["start", scene.start], ["goals", scene.goals], ["downRight", scene.downRight || undefined]]);
  return lines('import { Maze } from "ratmaze";', "", `const text = \`\n${textOf(scene)}\`;`, `const maze = new Maze(text, ${options});`, question);
}
