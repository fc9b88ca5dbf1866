/** Numbers and errors as the page writes them. */

/** How the page calls the options and the rules that the package names in its messages. */
const LABELS: Record<string, string> = {
  open: "Open cells",
  start: "Start at",
  goals: "Goal at",
  arrows: "Arrows",
  cellWidth: "Cell width",
  columns: "Row length",
  costs: "Costs",
  zip: "Zip",
  numbrix: "Numbrix",
  everyCell: "Visit every cell",
  passGoals: "May pass a goal",
  endAnywhere: "End anywhere",
  startAnywhere: "Start anywhere",
  loop: "Return to start",
  minMoves: "Least moves",
  maxMoves: "Most moves",
  visit: "Visit",
  via: "Order",
  cross: "Cross",
};

export function inOurWords(message: string): string {
  const labelled = message.replace(/`(\w+)`/g, (name, option: string) => (Object.hasOwn(LABELS, option) ? `“${LABELS[option]}”` : name));
  return labelled.replaceAll("[R, C]", "R,C");
}

export const messageOf = (error: unknown): string => inOurWords(error instanceof Error ? error.message : String(error));

/** With a comma after each three digits. */
export function grouped(number: bigint | number): string {
  const digits = String(number);
  const head = digits.length % 3 || 3;
  return digits.slice(0, head) + digits.slice(head).replace(/\d{3}/g, ",$&");
}

/** Exact if it has at most so many digits, and else rounded to three. */
export function rounded(count: bigint, mostDigits: number): string {
  const digits = String(count);
  if (digits.length <= mostDigits) return grouped(count);
  const leading = String(Math.round(Number(digits.slice(0, 4)) / 10));
  const power = String(digits.length - 1 + (leading.length - 3)).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]!);
  return `about ${leading[0]}.${leading.slice(1, 3)} × 10${power}`;
}

export function plural(number: bigint | number, noun: string): string {
  return `${grouped(number)} ${noun}${String(number) === "1" ? "" : "s"}`;
}

/** `part` of `whole`, from 0 to 1, however large they are. Only nothing gives 0. */
export function share(part: bigint, whole: bigint): number {
  return part ? Math.max(Number((part * 10_000n) / whole), 1) / 10_000 : 0;
}
