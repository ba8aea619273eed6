import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: ".",
  // Given a folder of published data, it runs the tests that need one and no others.
  ...(process.env.TILERACE_DATA ? { testMatch: "*.data.ts" } : {}),
  // The same goes for the binary of an earlier release.
  ...(process.env.TILERACE_RELEASED ? { testMatch: "*.old.ts" } : {}),
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  // When the app does not start, every test would wait out its time.
  maxFailures: 8,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        // A name that is not localhost makes the page an insecure context, as on a home network.
        "--host-resolver-rules=MAP laptop.lan 127.0.0.1",
      ],
    },
  },
});
