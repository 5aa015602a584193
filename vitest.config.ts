import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Generous: these only end a test that hangs.
    testTimeout: 240_000,
    hookTimeout: 300_000,
    unstubEnvs: true,
    maxWorkers: "100%",
    reporters: ["default", "./__tests__/support/skip-reporter.ts"],
    // The bundle is loaded by Node itself, as users load it.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["__tests__/*.test.ts", "examples/*.test.ts"],
          globalSetup: "__tests__/support/setup.ts",
          setupFiles: "__tests__/support/hide-sandboxes.ts",
        },
      },
      {
        extends: true,
        test: {
          name: "slow",
          // Many of these wait, for a container or a time limit.
          maxWorkers: availableParallelism() + 1,
          sequence: { groupOrder: 1 },
          include: ["__tests__/slow/**/*.test.ts"],
          globalSetup: "__tests__/support/setup-slow.ts",
        },
      },
    ],
  },
});
