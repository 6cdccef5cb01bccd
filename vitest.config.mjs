import { defineConfig } from "vitest/config";

const PACKAGE_TEST = "test/package.test.js";
const shared = { setupFiles: ["test/support/seed.js"], maxWorkers: 2, testTimeout: 120_000, hookTimeout: 900_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: "product", include: ["test/*.test.js"], exclude: [PACKAGE_TEST] } },
      // Packing rebuilds dist/, so it waits until nothing else is using that.
      { test: { ...shared, name: "package", include: [PACKAGE_TEST], sequence: { groupOrder: 1 } } },
    ],
  },
});
