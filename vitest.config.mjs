import { defineConfig } from "vitest/config";

const PACKAGE_TEST = "test/project/package.test.js";
const BROWSERS_TEST = "test/web/browsers.test.js";
const WINDOWS_TEST = "test/windows/windows.test.js";
const shared = { setupFiles: ["test/support/seed.js"], maxWorkers: 2, testTimeout: 120_000, hookTimeout: 900_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: "product",
          globalSetup: ["test/support/browser.js", "test/support/compilers.js"],
          include: ["test/**/*.test.js"],
          exclude: [PACKAGE_TEST, BROWSERS_TEST, WINDOWS_TEST],
        },
      },
      // Firefox and WebKit, which `npm test` leaves to `npm run test:browsers`.
      { test: { ...shared, name: "browsers", include: [BROWSERS_TEST] } },
      // Wine, which it leaves to `npm run test:windows`.
      { test: { ...shared, name: "windows", include: [WINDOWS_TEST], maxConcurrency: 2 } },
      // Packing rebuilds dist/, so it waits until nothing else is using that.
      { test: { ...shared, name: "package", include: [PACKAGE_TEST], sequence: { groupOrder: 1 } } },
    ],
  },
});
