import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["__tests__/**/*.test.ts", "examples/**/*.test.ts"],
    globalSetup: "__tests__/support/setup.ts",
    // Generous: these only end a test that hangs.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    unstubEnvs: true,
    // The bundle is loaded by Node itself, as users load it.
    server: { deps: { external: [/\/dist\//] } },
  },
});
