import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';
import { CORE_FOLDERS, root, ZONES } from './layers.js';

const SOURCE = ['electron/**/*.ts', 'renderer/**/*.{ts,svelte}', 'shared/**/*.ts'];

const SQLITE = { name: 'better-sqlite3', message: 'Only electron/storage talks to SQLite.' };
const ELECTRON = { name: 'electron', message: 'The core asks the shell for this.' };
const PLATFORM = {
  group: ['node:*', 'electron', 'electron-log/*'],
  message: 'This code runs without Node.',
};
const BARE_NODE = builtinModules.map((name) => ({ name, message: PLATFORM.message }));

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    plugins: {
      'import-x': /** @type {import('eslint').ESLint.Plugin} */ (/** @type {unknown} */ (importX)),
    },
    settings: {
      'import-x/extensions': ['.ts', '.js'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.js'] })],
    },
    rules: {
      // The type checker knows each environment's globals.
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: root, zones: ZONES }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: SOURCE,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-imports': ['error', { paths: [SQLITE] }],
    },
  },
  {
    files: CORE_FOLDERS.map((folder) => `${folder}/**`),
    rules: { 'no-restricted-imports': ['error', { paths: [SQLITE, ELECTRON] }] },
  },
  {
    files: ['electron/storage/**'],
    rules: { 'no-restricted-imports': ['error', { paths: [ELECTRON] }] },
  },
  {
    files: ['renderer/**/*.{ts,svelte}', 'shared/**/*.ts'],
    rules: {
      'no-restricted-imports': ['error', { paths: [SQLITE, ...BARE_NODE], patterns: [PLATFORM] }],
    },
  },
  {
    files: ['shared/**/*.ts'],
    rules: {
      // Only the language's own globals are declared here, which shuts out Node and the DOM.
      'no-undef': 'error',
      'no-restricted-globals': ['error', 'Date', 'globalThis'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
