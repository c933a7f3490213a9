import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

/** @param {string} path */
const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default defineConfig({
  main: {
    build: {
      target: 'node20',
      // Not minified: electron-vite adds its `require` shim afterwards, and the short names collide.
      rolldownOptions: {
        input: {
          main: fromRoot('electron/main.ts'),
          core: fromRoot('electron/core/thread.ts'),
          cli: fromRoot('electron/cli/index.ts'),
          import: fromRoot('electron/import/process.ts'),
          rehearsal: fromRoot('electron/rehearsal/thread.ts'),
          inspection: fromRoot('electron/storage/safekeeping/inspection-thread.ts'),
          reading: fromRoot('electron/pictures/reading-thread.ts'),
          painting: fromRoot('electron/pictures/painting-thread.ts'),
        },
        preserveEntrySignatures: 'exports-only',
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
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: {
          gm: fromRoot('renderer/gm/index.html'),
          player: fromRoot('renderer/player/index.html'),
        },
      },
    },
  },
});
