// Builds the file to submit, in its two languages.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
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

/** The names of two or more words that our classes give their members. Shortened, they save 3 KB of the 48. */
function memberNames() {
  const files = ["src/formats", "src/search/portable"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).flatMap((name) => (name.endsWith(".ts") ? `${folder}/${name}` : [])),
  );
  const classes = files.flatMap((file) => readFileSync(file, "utf8").match(/^(export )?class .*?^}/gms) ?? []);
  const names = classes.join("\n").match(/(?<=^ {2}(private |readonly |get )*)[a-z]+[A-Z]\w*/gm);
  // The kernel's exports keep their names, so a member that shares one must too.
  const exported = readFileSync("src/search/kernel/exports.ts", "utf8").match(/\w+/g);
  return new RegExp(`^(${names.filter((name) => !exported.includes(name)).join("|")})$`);
}

async function bundled(format) {
  const { outputFiles } = await build({
    entryPoints: ["src/submission/one-file.ts"],
    bundle: true,
    minify: true,
    mangleProps: memberNames(),
    // Fields that are only declared cost bytes, and nothing here depends on their being defined.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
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
