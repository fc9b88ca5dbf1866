/** Getting a request answered: here and now, or in a worker. */

import * as embedded from "./embedded.js";
import { run } from "./engine.js";
import { errorOf } from "./errors.js";
import type { FromWorker, Message, Reply, ToWorker } from "./protocol.js";
import { coreCount, spawn, type Thread } from "./threads.js";
import type { WorkerOptions } from "./types.js";

/** A request, and how to make the answer from the reply. */
export interface Call<T> {
  request: object;
  bytes: Uint8Array;
  /** It knows the type of the value. */
  finish(value: never, bytes: Uint8Array): T;
}

let compiled: WebAssembly.Module | undefined;

function module(): WebAssembly.Module {
  return (compiled ??= new WebAssembly.Module(embedded.wasm()));
}

function message(call: Call<unknown>): Message {
  return { json: JSON.stringify(call.request), bytes: call.bytes };
}

function answer<T>(call: Call<T>, { json, bytes }: Message): T {
  const reply = JSON.parse(json) as Reply;
  if ("Err" in reply) throw errorOf(reply.Err.code, reply.Err.message);
  return call.finish(reply.Ok as never, bytes);
}

export function callNow<T>(call: Call<T>): T {
  const reply = run(module(), message(call), () => undefined);
  return answer(call, reply);
}

/** A thread that answers one request at a time. */
class Helper {
  /** One is kept for the next request. */
  static #idle: Helper | undefined;

  #job?: { hear(message: FromWorker): void; fail(reason: unknown): void };
  readonly #thread: Thread = spawn(
    embedded.worker,
    (message) => this.#job?.hear(message as FromWorker),
    (error) => this.#job?.fail(error),
  );

  static take(): Helper {
    const helper = Helper.#idle ?? new Helper();
    Helper.#idle = undefined;
    return helper;
  }

  async ask(request: Message, { signal, onProgress }: WorkerOptions): Promise<Message> {
    const abort = (): void => this.#job?.fail(signal?.reason);
    let isFit = false;
    try {
      return await new Promise((resolve, fail) => {
        const hear = (message: FromWorker): void => {
          try {
            if ("done" in message) return onProgress?.(message.done, message.total);
            isFit = !message.isSpent;
            resolve(message.reply);
          } catch (error) {
            this.#job?.fail(error);
          }
        };
        this.#job = { hear, fail };
        signal?.addEventListener("abort", abort);
        this.#thread.setBusy(true);
        this.#thread.post({ module: module(), request } satisfies ToWorker);
      });
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#job = undefined;
      this.#thread.setBusy(false);
      // Ending the thread stops its work, and gives its memory back.
      if (isFit && !Helper.#idle) Helper.#idle = this;
      else this.#thread.end();
    }
  }
}

/** With at least this many workers, a few long questions do not hold up a short one. */
const LEAST_WORKERS = 4;
let busyWorkers = 0;
/** The questions that wait for a worker, in their order. */
const waiting = new Set<() => void>();

/** Waits until a worker is free. The caller must then call `leaveWorker`. */
async function enterWorker(signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  if (busyWorkers < Math.max(LEAST_WORKERS, coreCount())) return void busyWorkers++;
  const isAdmitted = await new Promise<boolean>((resolve) => {
    const end = (isTurn: boolean): void => {
      waiting.delete(admit);
      signal?.removeEventListener("abort", abort);
      resolve(isTurn);
    };
    const [admit, abort] = [(): void => end(true), (): void => end(false)];
    waiting.add(admit);
    signal?.addEventListener("abort", abort);
  });
  if (!isAdmitted) throw signal?.reason;
}

function leaveWorker(): void {
  const [next] = waiting;
  if (next) next();
  else busyWorkers--;
}

export async function callInWorker<T>(call: Call<T>, options: WorkerOptions): Promise<T> {
  await enterWorker(options.signal);
  try {
    options.signal?.throwIfAborted();
    return answer(call, await Helper.take().ask(message(call), options));
  } finally {
    leaveWorker();
  }
}
