import { join } from "node:path";
import { build } from "vite";

/** One minified file, as it would be deployed. Returns its path. */
export async function bundle(name, folder, { forNode }) {
  const entry = join(import.meta.dirname, `${name}.mjs`);
  const output = { format: forNode ? "cjs" : "iife", entryFileNames: `${name}.cjs`, codeSplitting: false };
  await build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true },
    build: {
      ssr: forNode,
      minify: true,
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: { input: entry, output },
    },
  });
  return join(folder, `${name}.cjs`);
}
