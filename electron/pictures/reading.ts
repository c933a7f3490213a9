import { type MapFile, readUvtt } from '../../shared/importers/uvtt';
import { measured } from '../../shared/importers/uvtt/picture';
import { awaitedResultOf, type Result } from '../../shared/kernel/refusal';
import { decode, type Pixels } from './codecs';

/** The picture is decoded too, since damage inside it shows in no other way. */
export function readMapFile(bytes: Uint8Array): Promise<Result<MapFile>> {
  return awaitedResultOf(async () => {
    const map = readUvtt(bytes);
    await decode(map.picture);
    return map;
  });
}

export function readPixels(bytes: Uint8Array): Promise<Result<Pixels>> {
  return awaitedResultOf(() => decode(measured(bytes)));
}
