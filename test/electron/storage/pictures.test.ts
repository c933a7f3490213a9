import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onDisk } from '../../support/files';
import { fourInOrder } from '../../support/table';

const NEXT = { type: 'nextTurn' };
const MB = 2 ** 20;

function mapped() {
  const table = fourInOrder();
  table.run({ type: 'setMap', values: {} });
  const saved = onDisk(table.state);
  const store = (byte) => saved.campaign.file.pictures.add(new Uint8Array(MB).fill(byte));
  const use = (imageId) => {
    saved.campaign.execute({ type: 'setBackground', image: { imageId, aspect: 1 } });
    return imageId;
  };
  const has = (id) => saved.campaign.file.pictures.read(id) !== undefined;
  return { saved, store, use, has };
}

test('a picture stays while the present, an undo or a redo reaches it', () => {
  const { saved, store, use, has } = mapped();
  const [first, second] = [use(store(1)), use(store(2))];
  saved.campaign.execute(NEXT);
  for (let step = 0; step < 2; step += 1) saved.campaign.undo();
  saved.reopen();
  expect([has(first), has(second)]).toEqual([true, true]);
  saved.campaign.execute(NEXT);
  expect([has(first), has(second)]).toEqual([true, false]);
});

test('a picture that is used again in place of its undone step stays', () => {
  const { saved, store, use, has } = mapped();
  use(store(1));
  saved.campaign.undo();
  const again = use(store(1));
  saved.campaign.execute(NEXT);
  expect(has(again)).toBe(true);
});

test('a step between storing a picture and using it does not lose it, but never using it does', () => {
  const { saved, store, has } = mapped();
  const id = store(1);
  saved.campaign.execute(NEXT);
  expect(has(id)).toBe(true);
  saved.reopen();
  saved.campaign.execute(NEXT);
  expect(has(id)).toBe(false);
});

test('the file gives the room back', () => {
  const { saved, store, use } = mapped();
  for (let byte = 0; byte < 5; byte += 1) use(store(byte));
  saved.reopen();
  expect(statSync(saved.path).size).toBeGreaterThan(5 * MB);
  for (let step = 0; step < 5; step += 1) saved.campaign.undo();
  saved.campaign.execute(NEXT);
  saved.reopen();
  expect(statSync(saved.path).size).toBeLessThan(MB);
});
