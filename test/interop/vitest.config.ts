import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/interop/*.test.ts"],
    setupFiles: "test/interop/confined.ts",
    maxWorkers: 2,
    testTimeout: 900_000,
  },
});
