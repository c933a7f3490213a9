import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { Preferences } from '../../../electron/campaign/preferences';
import { readFirstLook } from '../../../electron/shell/first-look';
import { scratchPath } from '../../support/files';

test('the window opens as the preferences were saved', () => {
  const folder = dirname(scratchPath());
  const look = {
    theme: 'light',
    window: { x: -4, y: 0, width: 900, height: 700, maximized: true },
  };
  new Preferences(folder, expect.unreachable).update(look);
  expect(readFirstLook(folder)).toEqual(look);
});

test.each(['', 'null', '[]', '{"theme":"pink","window":{"x":"left"}}'])(
  'preferences of %j give the usual look',
  (text) => {
    const path = scratchPath('preferences.json');
    writeFileSync(path, text);
    expect(readFirstLook(dirname(path))).toEqual({ theme: 'dark', window: null });
  },
);
