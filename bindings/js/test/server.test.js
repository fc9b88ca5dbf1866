// The server that `npm start` runs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { serve } from "./visitor.js";

test("a server that is stopped on a busy machine leaves nothing running", async () => {
  const [site, server] = await serve();
  const answers = () => fetch(site, { method: "HEAD" }).then(() => true, () => false);
  assert.ok(await answers());
  // esbuild asks each second whether its parent lives. If the parent ends before it replies, esbuild waits for ever.
  server.kill("SIGSTOP");
  await setTimeout(1500);
  server.kill();
  server.kill("SIGCONT");
  await once(server, "exit");
  for (let tries = 0; tries < 300 && (await answers()); tries++) await setTimeout(100);
  assert.ok(!(await answers()));
});
