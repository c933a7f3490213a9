import { networkInterfaces } from 'node:os';
import type { Address, NetworksView } from '../../shared/app/contract/phones';
import { refuse } from '../../shared/kernel/refusal';
import type { Phones } from '../phones/phones';
import type { Handlers, RequestContext } from './request-context';

const USUAL_PORT = 7447;
const LOOPBACK = { host: '127.0.0.1', label: 'This computer only' };
/** A server on all addresses at once would have no one address to put in its link. */
const EVERY_ADDRESS = /^[0.:]+$/;

/** A home network's addresses come before those of a VPN or a virtual machine. */
export function networksView(interfaces = networkInterfaces(), last?: Address): NetworksView {
  const rank = (host: string): number =>
    ['10.', '192.168.'].findIndex((start) => host.startsWith(start));
  const found = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ host: address, label: `${address} (${name})` })),
    )
    .sort((first, second) => rank(second.host) - rank(first.host));
  const hosts = [...found, LOOPBACK];
  const { host } = hosts.find((each) => each.host === last?.host) ?? found[0] ?? LOOPBACK;
  return {
    hosts,
    isOnANetwork: found.length > 0,
    suggested: { host, port: last?.port ?? USUAL_PORT },
  };
}

export async function startPhones(context: RequestContext, address: Address): Promise<null> {
  if (EVERY_ADDRESS.test(address.host))
    refuse('invalid', 'Name one address of this computer, which the phones can then be sent to.');
  await stopPhones(context);
  const { Phones } = await import('../phones/phones');
  const phones = new Phones(context);
  await phones.start(address);
  return context.show.setPhones(phones);
}

export async function stopPhones({ show }: RequestContext): Promise<null> {
  const { phones } = show;
  if (!phones) return null;
  await phones.stop();
  return show.setPhones(null);
}

/** The panel of the players' phones. */
export function phoneRequests(context: RequestContext): Handlers<'phones'> {
  const { preferences, show } = context;
  const changing = (change: (phones: Phones) => void): null => {
    change(show.phones ?? refuse('unavailable', 'The phones are off. Start them first.'));
    return show.phonesChanged();
  };

  return {
    networks: () => networksView(networkInterfaces(), preferences.values.phones),
    async startPhones(address) {
      await startPhones(context, address);
      // The same address next time is what lets a seat outlast a restart.
      preferences.update({ phones: address });
      return null;
    },
    stopPhones: () => stopPhones(context),
    letIn: ({ key }) => changing(({ book }) => book.letIn(key)),
    endSeat: ({ key }) => changing(({ book }) => book.end(key)),
    newLink: () => changing(({ book }) => book.renew()),
    showInvitation: ({ isShown }) => changing((phones) => (phones.isInvitationShown = isShown)),
  };
}
