import { hasCosts, robotOf, textOf, type Scene } from "../scene.js";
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
  const print = (value: string): string => `console.log(String(${value} ?? "no path"));`;
  const route = lines(
    `const route = ${call("route", "", ...Object.entries(robotOf(scene)))};`,
    'console.log(route ? `${route.cost} ${route.path}` : "no path");',
  ).trim();
  const nth = lines(
    "try {",
    `  console.log(String(${call("nth", `${scene.index}n`)}));`,
    "} catch (error) {",
    '  if (error.code !== "NoSuchPath") throw error;',
    '  console.log("no path");',
    "}",
  ).trim();
  const question = {
    count: `console.log(String(${call("count")}));`,
    nth,
    random: print(`${call("sample", "1", ["seed", scene.seed])}[0]`),
    longest: print(call("longest")),
    tour: print(call("find", "", ["seed", scene.seed])),
    cheapest: route,
    route,
    heat: `for (const row of ${call("heat")}.rows) console.log(row.join(" "));`,
    lengths: `for (const [moves, count] of ${call("countByLength")}) console.log(\`\${moves} \${count}\`);`,
  }[scene.question];
  const options = object([["start", scene.start], ["goals", scene.goals], ["costs", hasCosts(scene) || undefined], ["downRight", scene.downRight || undefined]]);
  return lines('import { Maze } from "ratmaze";', "", `const text = \`\n${textOf(scene)}\`;`, `const maze = new Maze(text, ${options});`, question);
}
