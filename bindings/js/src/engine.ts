/** Puts requests to the module, on whichever thread this is. */

import type { Listener, Message, Reply } from "./protocol.js";

/** A module's memory never shrinks, so an instance that has more than this is dropped. */
const MOST_KEPT_BYTES = 32 << 20;

interface Exports {
  memory: WebAssembly.Memory;
  ask(jsonLength: number, length: number): void;
}

class NoMemory extends Error {}

class Instance {
  readonly #exports: Exports;
  #call?: { json: Uint8Array; bytes: Uint8Array; listener: Listener; reply?: Message };

  constructor(module: WebAssembly.Module) {
    // An address crosses as a signed number.
    const at = (address: number, length?: number): Uint8Array =>
      new Uint8Array(this.#exports.memory.buffer, address >>> 0, length);
    const host = {
      receive: (json: number, bytes: number): void => {
        at(json).set(this.#call!.json);
        at(bytes).set(this.#call!.bytes);
      },
      send: (json: number, jsonLength: number, bytes: number, length: number): void => {
        this.#call!.reply = { json: new TextDecoder().decode(at(json, jsonLength)), bytes: at(bytes, length).slice() };
      },
      progress: (done: number, total: number): void => this.#call!.listener(done >>> 0, total >>> 0),
      out_of_memory: (): never => {
        throw new NoMemory();
      },
    };
    this.#exports = new WebAssembly.Instance(module, { host }).exports as unknown as Exports;
  }

  get isSmall(): boolean {
    return this.#exports.memory.buffer.byteLength <= MOST_KEPT_BYTES;
  }

  ask({ json, bytes }: Message, listener: Listener): Message {
    this.#call = { json: new TextEncoder().encode(json), bytes, listener };
    this.#exports.ask(this.#call.json.length, bytes.length);
    const reply = this.#call.reply!;
    this.#call = undefined;
    return reply;
  }
}

let idle: Instance | undefined;

/** Whether the last request has left memory behind that only the collector will free. */
export function isSpent(): boolean {
  return idle === undefined;
}

export function run(module: WebAssembly.Module, request: Message, listener: Listener): Message {
  const instance = idle ?? new Instance(module);
  idle = undefined;
  try {
    const reply = instance.ask(request, listener);
    if (instance.isSmall) idle = instance;
    return reply;
  } catch (error) {
    if (!(error instanceof NoMemory)) throw error;
    const reply: Reply = { Err: { code: "OutOfMemory", message: "there is not enough memory for the answer" } };
    return { json: JSON.stringify(reply), bytes: new Uint8Array() };
  }
}
