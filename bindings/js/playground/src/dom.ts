/** The element with this id, which must be of this kind. */
export function element<T extends Element>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export const part = (id: string): HTMLElement => element(id, HTMLElement);
export const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);
export const button = (id: string): HTMLButtonElement => element(id, HTMLButtonElement);
export const select = (id: string): HTMLSelectElement => element(id, HTMLSelectElement);

/** The value of the radio button that is checked in a group. */
export function chosen(name: string): string {
  return document.querySelector<HTMLInputElement>(`input[name="${name}"]:checked`)?.value ?? "";
}

/** Shows a message below the board, or with "" takes it away. Whatever it holds stays text. */
export function tell(message: string): void {
  part("message").textContent = message;
  if (message) part("message").scrollIntoView({ block: "nearest" });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** With a comma after each three digits. */
export function grouped(number: bigint | number): string {
  const digits = String(number);
  const head = digits.length % 3 || 3;
  return digits.slice(0, head) + digits.slice(head).replace(/\d{3}/g, ",$&");
}

/** `part` of `whole`, from 0 to 1, however large they are. */
export function share(part: bigint, whole: bigint): number {
  return whole ? Number((part * 10_000n) / whole) / 10_000 : 0;
}
