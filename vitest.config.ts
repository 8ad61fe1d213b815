import { defineConfig } from 'vitest/config';
export default defineConfig({
  test: {
    testTimeout: 60000,
    projects: [{ extends: true, test: { name: 'engine', include: ['test/engine/**/*.test.js'] } }],
  },
});
