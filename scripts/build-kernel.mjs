// Compiles the kernel to WebAssembly, and writes it as a TypeScript module for the other steps to bundle.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import asc from "assemblyscript/asc";

// Warning 112 is about vectors passed to the host, which no export does.
const FLAGS = "-O3 --disableWarning 112 --noAssert --runtime stub --enable simd --use abort= -o kernel.wasm";

/** The files that the kernel shares with the rest import as TypeScript does, with ".js". */
function readFile(name) {
  const path = name.replace(".js.ts", ".ts");
  return existsSync(path) ? readFileSync(path, "utf8") : null;
}

const constant = (name, bytes) => `export const ${name}: string = "${Buffer.from(bytes).toString("base64")}";\n`;

export async function buildKernel() {
  let binary;
  const writeFile = (_name, contents) => {
    binary = contents;
  };
  const args = ["src/search/kernel/exports.ts", ...FLAGS.split(" ")];
  const { error } = await asc.main(args, { readFile, writeFile, stderr: process.stderr });
  if (error) throw error;
  // The file to submit has a limit on its size, and Node's zlib at hand.
  const deflated = deflateRawSync(binary, { level: 9 });
  writeFileSync(
    "src/search/kernel.generated.ts",
    constant("KERNEL_BASE64", binary) + constant("KERNEL_DEFLATED_BASE64", deflated),
  );
}
