/** @type {import('prettier').Config} */
export default {
  printWidth: 100,
  singleQuote: true,
  proseWrap: 'never',
  plugins: ['prettier-plugin-svelte'],
};
