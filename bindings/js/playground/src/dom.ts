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
export const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];

/** The value of the radio button that is checked in a group. */
export function chosen(name: string): string {
  return document.querySelector<HTMLInputElement>(`input[name="${name}"]:checked`)?.value ?? "";
}

/** Whether an event goes to a field of text, which has its own undo and paste. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input:not([type="radio"], [type="checkbox"])');
}

const MILLISECONDS_TO_READ = 2500;

/** Shows a message over the board until the next change or a click on it. "" takes it away. Whatever it holds stays text. */
export function tell(message: string): void {
  part("message").textContent = message;
  part("message").onclick = () => tell("");
}

/** Copies a text, and says for a moment that it has. */
export async function copy(text: string, name: string, otherwise: string): Promise<void> {
  const message = `The ${name} is copied.`;
  try {
    await navigator.clipboard.writeText(text);
    tell(message);
    setTimeout(() => part("message").textContent === message && tell(""), MILLISECONDS_TO_READ);
  } catch {
    tell(`The browser does not let the page copy. ${otherwise}`);
  }
}
