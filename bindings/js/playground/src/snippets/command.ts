import { hasGoals, rulesOf, textOf, type Scene } from "../scene.js";
import { boundsOf, flagsOf, lines, listsOf, spelt } from "./common.js";

export function command(scene: Scene): string {
  const [rules, { robot, seed }] = [rulesOf(scene), scene];
  const question = {
    count: "count",
    nth: `nth ${scene.index}`,
    random: `sample 1 --seed ${seed}`,
    longest: "longest",
    tour: `find --seed ${seed}`,
    route: `route --turn ${robot.turn} --straights ${robot.straights.join()}`,
    heat: "heat",
    lengths: "count --by-length",
  }[scene.question];
  const value = (name: string, item: readonly unknown[]): string =>
    name === "via" && item.length > 2 ? `${item.slice(0, 2).join()}@${String(item[2])}` : item.join();
  const isRoute = scene.question === "route";
  const words = [
    `ratmaze ${question}`,
    isRoute && robot.heading && `--heading ${robot.heading}`,
    isRoute && robot.smooth && `--diagonals ${robot.diagonals.join()} --bends ${robot.bends.join()}`,
    !rules.startAnywhere && `--start ${scene.start.join()}`,
    ...(hasGoals(rules) ? scene.goals.map((goal) => `--goal ${goal.join()}`) : []),
    scene.downRight && "--down-right",
    ...flagsOf(scene).map((flag) => `--${spelt(flag, "-")}`),
    ...boundsOf(scene).map(([name, moves]) => `--${spelt(name, "-")} ${moves}`),
    ...listsOf(scene).flatMap(([name, items]) => items.map((item) => `--${spelt(name, "-")} ${value(name, item)}`)),
  ];
  return lines(`${words.filter(Boolean).join(" ")} - <<'END'`, `${textOf(scene)}END`);
}
