import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // They need the real frameworks, and have their own command.
    exclude: ["test/interop/**"],
    globalSetup: "test/helpers/build.ts",
    // Most tests wait on processes, and the default leaves a two-core machine one worker.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
