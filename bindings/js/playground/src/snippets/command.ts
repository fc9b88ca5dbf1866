import { hasCosts, hasGoals, robotOf, rulesOf, textOf, type Scene } from "../scene.js";
import { boundsOf, flagsOf, lines, listsOf, spelt } from "./common.js";

export function command(scene: Scene): string {
  const [rules, robot, { seed, index }] = [rulesOf(scene), robotOf(scene), scene];
  const question = {
    count: "count",
    // `nth` would take it for an error if there is no path at all.
    nth: index ? `nth ${index}` : "list --limit 1",
    random: `sample 1 --seed ${seed}`,
    longest: "longest",
    tour: `find --seed ${seed}`,
    cheapest: "route",
    route: `route --turn ${robot.turn} --straights ${String(robot.straights)}`,
    heat: "heat",
    lengths: "count --by-length",
  }[scene.question];
  const value = (name: string, item: readonly unknown[]): string =>
    name === "via" && item.length > 2 ? `${item.slice(0, 2).join()}@${String(item[2])}` : item.join();
  const words = [
    `ratmaze ${question}`,
    robot.heading && `--heading ${robot.heading}`,
    robot.bends && `--diagonals ${String(robot.diagonals)} --bends ${String(robot.bends)}`,
    hasCosts(scene) && "--costs",
    !rules.startAnywhere && `--start ${scene.start.join()}`,
    ...(hasGoals(rules) ? scene.goals.map((goal) => `--goal ${goal.join()}`) : []),
    scene.downRight && "--down-right",
    ...flagsOf(scene).map((flag) => `--${spelt(flag, "-")}`),
    ...boundsOf(scene).map(([name, moves]) => `--${spelt(name, "-")} ${moves}`),
    ...listsOf(scene).flatMap(([name, items]) => items.map((item) => `--${spelt(name, "-")} ${value(name, item)}`)),
  ];
  return lines(`${words.filter(Boolean).join(" ")} - <<'END'`, `${textOf(scene)}END`);
}
