import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runCached } from '../../../electron/core/cached-script';
import { scratchPath } from '../../support/files';

function scriptThatGives(answer, path = scratchPath('script.cjs')) {
  writeFileSync(path, `exports.answer = () => require('node:path').basename('a/${answer}');`);
  const cache = join(dirname(path), 'cache', 'script');
  const run = () => {
    const script = runCached(path, cache);
    const given = script.exports.answer();
    script.keepCompiled();
    return given;
  };
  return { path, cache, run };
}

test('the first run writes the cache, and the next leaves it alone', () => {
  const { cache, run } = scriptThatGives('one');
  expect(run()).toBe('one');
  const written = statSync(cache, { bigint: true }).mtimeNs;
  expect([run(), statSync(cache, { bigint: true }).mtimeNs]).toEqual(['one', written]);
});

test('another script of the same length is not run from it', () => {
  const first = scriptThatGives('one');
  first.run();
  expect(scriptThatGives('two', first.path).run()).toBe('two');
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, 2)],
  ['zeroed in part', (bytes) => Buffer.from(bytes).fill(0, 60)],
])('a cache that is %s is made again', (_how, damage) => {
  const { cache, run } = scriptThatGives('one');
  run();
  const damaged = damage(readFileSync(cache));
  writeFileSync(cache, damaged);
  expect([run(), readFileSync(cache).equals(damaged)]).toEqual(['one', false]);
});

test('a cache that cannot be written stops nothing', () => {
  const { cache, run } = scriptThatGives('one');
  writeFileSync(dirname(cache), 'a file in the place of its folder');
  expect([run(), existsSync(cache)]).toEqual(['one', false]);
});
