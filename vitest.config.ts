import { defineConfig } from 'vitest/config';

const withRealParts = (name: string) => ({
  test: { name, include: [`test/${name}/**/*.test.ts`], testTimeout: 180_000, hookTimeout: 120_000 },
});

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['test/unit/**/*.test.ts'], testTimeout: 30_000 } },
      withRealParts('e2e'),
      withRealParts('long'),
    ],
    maxWorkers: 2,
  },
});
