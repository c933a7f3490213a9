import { expect, test } from 'vitest';
import { networksView } from '../../../electron/requests/phones';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const loopback = { lo: [v4('127.0.0.1', true)] };
const several = {
  ...loopback,
  docker0: [v4('172.17.0.1')],
  wlan0: [v4('192.168.1.20'), { address: 'fe80::1', family: 'IPv6' }],
};

test('a home network’s address is suggested first, unless the GM last chose another that is still there', () => {
  expect(networksView(several).hosts.map(({ host }) => host)).toEqual([
    '192.168.1.20',
    '172.17.0.1',
    '127.0.0.1',
  ]);
  expect(networksView(several, { host: '172.17.0.1', port: 8000 }).suggested).toEqual({
    host: '172.17.0.1',
    port: 8000,
  });
  expect(networksView(several, { host: '10.0.0.7', port: 8000 }).suggested).toEqual({
    host: '192.168.1.20',
    port: 8000,
  });
});

test('a computer with only loopback is on no network', () => {
  expect(networksView(loopback)).toMatchObject({
    isOnANetwork: false,
    suggested: { host: '127.0.0.1' },
  });
});
