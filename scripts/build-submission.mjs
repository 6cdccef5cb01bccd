// Builds the file to submit, in its two languages.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const header = (
  version,
  runtime,
) => `// Doublemaze (Jutge.org P62313, by Jordi Petit), solved by doublemaze ${version}. MIT licence.
// Made by "doublemaze submission" for ${runtime}, and minified. Its source is src/submission/one-file.ts in that project.
// It searches in WebAssembly, which the long string holds, and in plain JavaScript where that cannot be had.
`;

// The judge runs it as CommonJS. Saved as program.js in a package of modules, it has no `require` of its own.
const WITH_REQUIRE = `((main) => typeof require === "function" ? main(require)
  : import("node:module").then(({ createRequire }) => main(createRequire(process.execPath))))((require) => {\n`;

async function bundled(format) {
  const { outputFiles } = await build({
    entryPoints: ["src/submission/one-file.ts"],
    bundle: true,
    minify: true,
    platform: "node",
    target: "node18",
    format,
    supported: { "regexp-unicode-property-escapes": true },
    write: false,
  });
  return outputFiles[0].text;
}

export async function buildSubmissions(version) {
  writeFileSync("dist/submission.cjs", `${header(version, "Node 18")}${WITH_REQUIRE}${await bundled("cjs")}});\n`);
  // Not named .ts, which tools would take for source that the package forgot to compile.
  writeFileSync("dist/submission.ts.txt", `${header(version, "Bun")}// @ts-nocheck\n${await bundled("esm")}`);
}
