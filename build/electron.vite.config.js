import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { build } from 'vite';

/** @param {string} path */
const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Less text to read at launch. Names are kept for the log, and since short ones collide with electron-vite's `require` shim. */
const minify = { compress: false, mangle: false };

/** On a slow machine the bundler would report the builds that run inside a plugin as slow plugins. */
const checks = { bundlerTimings: false };

/** The core is one CommonJS script, which is what `electron/core/cached-script.ts` can run. */
async function buildCore() {
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: fromRoot('electron/core/core.ts'),
      outDir: fromRoot('out/main'),
      emptyOutDir: false,
      target: 'node22',
      rolldownOptions: {
        output: { format: 'cjs', entryFileNames: 'core-script.cjs', codeSplitting: false, minify },
      },
    },
  });
}

export default defineConfig({
  main: {
    plugins: [{ name: 'core', closeBundle: buildCore }],
    // `ws` would look for two optional native packages.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    build: {
      target: 'node20',
      rolldownOptions: {
        input: {
          main: fromRoot('electron/main.ts'),
          core: fromRoot('electron/core/thread.ts'),
          cli: fromRoot('electron/cli/index.ts'),
          phones: fromRoot('electron/phones/server/thread.ts'),
          import: fromRoot('electron/import/process.ts'),
          rehearsal: fromRoot('electron/rehearsal/thread.ts'),
          inspection: fromRoot('electron/storage/safekeeping/inspection-thread.ts'),
          reading: fromRoot('electron/pictures/reading-thread.ts'),
          painting: fromRoot('electron/pictures/painting-thread.ts'),
        },
        checks,
        preserveEntrySignatures: 'exports-only',
        output: { minify },
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: {
        input: {
          gm: fromRoot('electron/preload/gm.ts'),
          player: fromRoot('electron/preload/player.ts'),
        },
        // A sandboxed preload cannot be a module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: fromRoot('renderer'),
    plugins: [svelte({ configFile: fromRoot('build/svelte.config.js') })],
    build: {
      outDir: fromRoot('out/renderer'),
      minify: true,
      // Each file that a page loads is a round trip to the main thread.
      isolatedEntries: true,
      // The phones run the same components as the windows, in their own browsers.
      target: 'es2023',
      cssTarget: 'safari17.5',
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: {
          gm: fromRoot('renderer/gm/index.html'),
          player: fromRoot('renderer/player/index.html'),
          phone: fromRoot('renderer/phone/index.html'),
        },
        checks,
      },
    },
  },
});
