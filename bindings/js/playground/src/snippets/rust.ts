import type { Move, Passage } from "ratmaze";
import { hasCosts, isRoute, robotOf, rulesOf, textOf, type Place, type Scene } from "../scene.js";
import { boundsOf, flagsOf, lines, spelt } from "./common.js";

const MOVES: Record<Move, string> = { D: "Move::Down", L: "Move::Left", R: "Move::Right", U: "Move::Up" };

/** A program imports those of these that it names. */
const IMPORTS = [
  ...["Cell", "Error", "Move", "Passage", "Rules", "Via", "count::Seed", "owned::Maze", "owned::RouteCosts"],
  ...["route::Costs", "route::DiagonalCosts", "text::Options", "text::Text"],
];

const pair = ([row, column]: Place): string => `(${row}, ${column})`;
const cell = (place: Place): string => `Cell::new${pair(place)}`;
const passage = (each: Passage): string => `Passage::new(${cell(each)}, ${MOVES[each[2]]})`;
const array = (items: readonly unknown[]): string => `[${items.join(", ")}]`;

/** Prints what a `call` gives in the case that fits a `pattern`. */
const printed = (call: string, pattern: string, format: string, ...others: string[]): string[] => [
  `match ${call} {`,
  `    ${pattern} => println!("${format}"),`,
  ...(others.length ? others : ['None => println!("no path"),']).map((arm) => `    ${arm}`),
  "}",
];

function route(scene: Scene): string[] {
  const { turn, straights, diagonals, bends, heading } = robotOf(scene);
  const facing = heading ? `Some(${MOVES[heading]})` : "None";
  const square = straights ? `Costs::new(&${array(straights)}, ${turn})?` : "Costs::of_turns(0)";
  const costs = bends ? `DiagonalCosts::new(&${array(straights!)}, &${array(diagonals!)}, ${array(bends)}.into(), ${turn})?` : square;
  const call = scene.rules.oneWay.length
    ? `route_by(RouteCosts::Square(costs), ${facing}, &one_way, || std::ops::ControlFlow::Continue(()))`
    : `${bends ? "diagonal_route" : "route"}(costs, ${facing})`;
  return [`let costs = ${costs};`, ...printed(`maze.${call}?`, "Some((path, cost))", "{cost} {path}")];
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
  const pathOf = (call: string): string[] => printed(`${counter}.${call}?`, "Some(path)", "{path}");
  const question = {
    count: [`println!("{}", ${counter}.count()?);`],
    nth: printed(`${counter}.nth("${scene.index}")`, "Ok(path)", "{path}", 'Err(Error::NoSuchPath) => println!("no path"),', "Err(error) => Err(error)?,"),
    random: pathOf(`sampler()?.draw(&mut Seed(${scene.seed}))`),
    longest: pathOf("longest()"),
    tour: pathOf(`find(${scene.seed})`),
    cheapest: route(scene),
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
    `let maze = ${hasCosts(scene) ? "Maze::from(Text::parse_with(TEXT, Options::new().costs(true))?)" : "TEXT.parse::<Maze>()?"};`,
    `let maze = maze${ends}${scene.downRight ? ".with_down_right(true)" : ""};`,
    ...lists.map(([name, items]) => `let ${name} = ${array(items)};`),
    ...(calls.length && !isRoute(scene) ? [`let rules = Rules::new()${calls.join("")};`] : []),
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
