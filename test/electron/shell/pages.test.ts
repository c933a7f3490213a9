import { expect, test, vi } from 'vitest';
import { servePages } from '../../../electron/shell/pages';

vi.mock('electron', () => ({ app: { getAppPath: () => '.' } }));

test('pages are served under the same policy where registerBufferProtocol is gone', async () => {
  const protocol = { handle: vi.fn() };
  servePages({ protocol }, async (id) => (id === 'known' ? Uint8Array.of(1, 2) : undefined));
  const [[scheme, answer]] = protocol.handle.mock.calls;
  const found = await answer({ url: `${scheme}://spellclock/image/known` });
  expect([...(await found.bytes())]).toEqual([1, 2]);
  expect(found.headers.get('Content-Security-Policy')).toContain("default-src 'none'");
  expect((await answer({ url: `${scheme}://spellclock/gm/none.js` })).status).toBe(404);
});
