// Builds the playground into playground/dist/, which any static host can serve. With --serve, serves it here.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { context, stop } from "esbuild";

const { values } = parseArgs({ options: { serve: { type: "boolean" }, port: { type: "string" } } });

const site = await context({
  absWorkingDir: join(import.meta.dirname, "../playground"),
  entryPoints: ["index.html", "style.css", { in: "src/main.ts", out: "main" }],
  loader: { ".html": "copy", ".txt": "text" },
  // The page gets the package as any user would. The paths in its tsconfig.json are for types only.
  tsconfigRaw: "{}",
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2022",
});
await site.rebuild();
if (values.serve) {
  // The server is a process of its own, which does not always notice that this one has ended.
  process.once("SIGTERM", stop);
  const port = values.port === undefined ? undefined : Number(values.port);
  const server = await site.serve({ servedir: "dist", host: "127.0.0.1", port });
  console.log(`The playground is at http://127.0.0.1:${server.port}/`);
} else {
  await site.dispose();
}
