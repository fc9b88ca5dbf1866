/** One face for a browser's workers and Node's. */

import type * as Threads from "node:worker_threads";

/** An `import` of Node's modules would trouble a bundler for browsers. */
const node = (): Partial<NodeJS.Process> | undefined => (globalThis as { process?: Partial<NodeJS.Process> }).process;

export function nodeThreads(): typeof Threads | undefined {
  return node()?.getBuiltinModule?.("node:worker_threads");
}

export function coreCount(): number {
  return node()?.getBuiltinModule?.("node:os").availableParallelism() ?? navigator.hardwareConcurrency;
}

export interface Thread {
  post(message: unknown): void;
  /** While it is busy, it keeps Node from ending. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export function spawn(source: string, onMessage: (message: unknown) => void, onError: (error: Error) => void): Thread {
  const threads = nodeThreads();
  if (threads) {
    const worker = new threads.Worker(source, { eval: true }).on("message", onMessage).on("error", onError);
    return {
      post: (message) => worker.postMessage(message),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  }
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onError(new Error(event.message || "the worker did not start; the page's policy must allow `worker-src blob:`"));
  };
  return {
    post: (message) => worker.postMessage(message),
    setBusy: () => undefined,
    end: () => {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}
