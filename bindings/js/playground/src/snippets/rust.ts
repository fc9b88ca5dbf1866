import type { Move, Passage } from "ratmaze";
import { rulesOf, textOf, type Place, type Scene } from "../scene.js";
import { boundsOf, flagsOf, lines, spelt } from "./common.js";

const MOVES: Record<Move, string> = { D: "Move::Down", L: "Move::Left", R: "Move::Right", U: "Move::Up" };

/** A program imports those of these that it names. */
const IMPORTS = ["Cell", "Move", "Passage", "Rules", "Via", "count::Seed", "owned::Maze", "route::Costs", "route::DiagonalCosts"];

const pair = ([row, column]: Place): string => `(${row}, ${column})`;
const cell = (place: Place): string => `Cell::new${pair(place)}`;
const passage = (each: Passage): string => `Passage::new(${cell(each)}, ${MOVES[each[2]]})`;
const array = (items: readonly unknown[]): string => `[${items.join(", ")}]`;

function route({ robot }: Scene): string[] {
  const [straights, heading] = [`&${array(robot.straights)}`, robot.heading ? `Some(${MOVES[robot.heading]})` : "None"];
  return [
    robot.smooth
      ? `let costs = DiagonalCosts::new(${straights}, &${array(robot.diagonals)}, ${array(robot.bends)}.into(), ${robot.turn})?;`
      : `let costs = Costs::new(${straights}, ${robot.turn})?;`,
    `if let Some((path, cost)) = maze.${robot.smooth ? "diagonal_route" : "route"}(costs, ${heading})? {`,
    '    println!("{cost} {path}");',
    "}",
  ];
}

export function rust(scene: Scene): string {
  const rules = rulesOf(scene);
  const lists = Object.entries({
    visit: rules.visit.map(cell),
    via: rules.via.map((via) => `Via::new(${cell(via)})${via[2] == null ? "" : `.after_moves(${via[2]})`}`),
    cross: rules.cross.map(passage),
    one_way: rules.oneWay.map(passage),
  }).filter(([, items]) => items.length);
  const calls = [
    ...flagsOf(scene).map((flag) => `.${flag === "loop" ? "loops" : spelt(flag, "_")}(true)`),
    ...boundsOf(scene).map(([name, moves]) => `.${spelt(name, "_")}(${moves})`),
    ...lists.map(([name]) => `.${name}(&${name})`),
  ];
  const counter = `maze.counter()${calls.length ? ".rules(rules)" : ""}`;
  const pathOf = (call: string): string[] => [`if let Some(path) = ${counter}.${call}? {`, '    println!("{path}");', "}"];
  const question = {
    count: [`println!("{}", ${counter}.count()?);`],
    nth: [`println!("{}", ${counter}.nth("${scene.index}")?);`],
    random: pathOf(`sampler()?.draw(&mut Seed(${scene.seed}))`),
    longest: pathOf("longest()"),
    tour: pathOf(`find(${scene.seed})`),
    route: route(scene),
    heat: [
      `for row in ${counter}.heat()?.borrowed().rows() {`,
      '    println!("{}", Vec::from_iter(row.map(|count| count.to_string())).join(" "));',
      "}",
    ],
    lengths: [`for (moves, count) in ${counter}.count_by_length()? {`, '    println!("{moves} {count}");', "}"],
  }[scene.question];
  const ends = `.with_start(${pair(scene.start)})?.with_goals(${array(scene.goals.map(pair))})?`;
  const body = [
    `let maze = TEXT.parse::<Maze>()?${ends}${scene.downRight ? ".with_down_right(true)" : ""};`,
    ...lists.map(([name, items]) => `let ${name} = ${array(items)};`),
    ...(calls.length ? [`let rules = Rules::new()${calls.join("")};`] : []),
    ...question,
    "Ok(())",
  ].join("\n    ");
  const imports = IMPORTS.filter((path) => new RegExp(`\\b${path.split("::").at(-1)}\\b`).test(body));
  return lines(
    "// With the feature `alloc`.",
    `use ratmaze::${imports.length > 1 ? `{${imports.join(", ")}}` : imports.join()};`,
    "",
    `const TEXT: &str = "\n${textOf(scene)}";`,
    "",
    `fn main() -> Result<(), Box<dyn std::error::Error>> {\n    ${body}\n}`,
  );
}
