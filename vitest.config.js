import './.tools/offline.js';
import { cloudflareTest } from '@cloudflare/vitest-pool-workers';
import { quickpickle } from 'quickpickle';
import { defineConfig } from 'vitest/config';

const project = (name, test, plugins = []) => ({
  plugins,
  test: { name, testTimeout: 180_000, hookTimeout: 300_000, ...test },
});

export default defineConfig({
  test: {
    reporters: ['default', 'html'],
    outputFile: 'reports/index.html',
    // The Worker logs a line for each failure, and the tests ask for thousands.
    onConsoleLog: (line) => !line.includes('"event":"failure"'),
    projects: [
      project('features', { include: ['test/features/*.feature'], setupFiles: ['test/features/steps.js'] }, [
        quickpickle(),
      ]),
      project('engine', { include: ['test/engine/*.test.js'] }),
      project('worker', { include: ['test/worker/*.test.js'] }, [
        cloudflareTest({
          main: 'worker/index.ts',
          miniflare: {
            compatibilityDate: '2026-04-01',
            cf: false,
            modulesRules: [{ type: 'CompiledWasm', include: ['**/*.wasm'] }],
          },
        }),
      ]),
      // These drive Chromium from Node, against the built files served by workerd.
      project('browser', { include: ['test/widget/*.test.js'], globalSetup: ['test/support/browser-setup.js'] }),
      // These drive the browsers that BROWSERS lists, or Chromium alone.
      project('smoke', { include: ['test/smoke/*.test.js'], globalSetup: ['test/support/browser-setup.js'] }),
      project('package', { include: ['test/package/*.test.js'] }),
    ],
  },
});
