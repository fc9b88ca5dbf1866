/** A worker's whole program. The build embeds it as text, so that no bundler has to find a file. */

import { isSpent, run } from "./engine.js";
import type { FromWorker, ToWorker } from "./protocol.js";
import { nodeThreads } from "./threads.js";

const MILLISECONDS_A_REPORT = 100;

const port = (nodeThreads()?.parentPort ?? self) as unknown as MessagePort;
const post = (message: FromWorker): void => port.postMessage(message);

port.onmessage = ({ data: { module, request } }: MessageEvent<ToWorker>) => {
  let reported = performance.now();
  const reply = run(module, request, (done, total) => {
    if (performance.now() - reported < MILLISECONDS_A_REPORT) return;
    reported = performance.now();
    post({ done, total });
  });
  post({ reply, isSpent: isSpent() });
};
