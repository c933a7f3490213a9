import { basename } from 'node:path';
import { refuseOversizedMap } from '../../shared/importers/uvtt/limits';
import { mapSummary } from '../../shared/importers/uvtt/summary';
import { refusalFor, refuse } from '../../shared/kernel/refusal';
import { bytesOf } from '../storage/given-files';
import type { RequestContext } from './request-context';

/** Puts a Universal VTT file in place of the open encounter's map, as one step. */
export async function openMapFile(
  { store, shell, show }: RequestContext,
  name: string,
  bytes: Uint8Array,
): Promise<null> {
  const { campaign } = store;
  const read = await shell.readMapFile(bytes);
  if (!read.ok) refuse(read.refusal.code, read.refusal.message);
  const { width, height, across, picture, barriers, warnings } = read.value;
  const hadTokens = Boolean(campaign.view().map?.tokens.length);
  const imageId = campaign.file.pictures.add(picture.bytes);
  const background = { imageId, aspect: picture.height / picture.width, across, left: 0, top: 0 };
  campaign.execute({ type: 'openMap', width, height, background, barriers });
  show.change();
  const news = [
    `Opened ${name}: ${mapSummary(read.value)}.`,
    ...warnings,
    hadTokens && 'The tokens are off the map.',
    barriers.length > 0 && 'Fog is on, so place the party.',
  ];
  return show.push({ type: 'mapOpened', news: news.filter(Boolean).join(' ') });
}

/** For a file that was named on the command line, where no request is there to be refused. */
export async function openGivenMap(context: RequestContext, path: string): Promise<void> {
  try {
    if (!context.store.isOpen)
      refuse('unavailable', 'Open or create a campaign, and drop it there.');
    await openMapFile(context, basename(path), bytesOf(path, refuseOversizedMap));
  } catch (error) {
    context.show.alert(`${basename(path)} was not opened. ${refusalFor(error).message}`);
  }
}
