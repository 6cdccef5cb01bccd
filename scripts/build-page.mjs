// Builds the game into dist/web.
import { build } from "vite";

export async function buildPage() {
  await build({
    root: "web",
    base: "./",
    configFile: false,
    logLevel: "warn",
    build: {
      outDir: "../dist/web",
      assetsDir: "",
      emptyOutDir: true,
      modulePreload: false,
      license: { fileName: "licences.txt" },
    },
  });
}
