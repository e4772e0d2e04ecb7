import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{reference,harness}/**/*.test.ts"],
    setupFiles: ["harness/testing/setup.ts"],
    tags: [{ name: "slow", description: "Installs, other users, servers, time limits and long searches" }],
    // Tests build and play real programs; these bounds only catch a hang.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: "100%",
  },
});
