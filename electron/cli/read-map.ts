import type { MapFile } from '../../shared/importers/uvtt';
import { refuseOversizedMap } from '../../shared/importers/uvtt/limits';
import { mapSummary } from '../../shared/importers/uvtt/summary';
import { type Result, resultOf } from '../../shared/kernel/refusal';
import { readMapFile } from '../pictures/reading';
import { bytesOf } from '../storage/given-files';
import { notRead, printable } from './reading';

function asJson({ width, height, portals, barriers, picture, warnings }: MapFile): string {
  const map = {
    width,
    height,
    doors: portals,
    walls: barriers.filter(({ kind }) => kind === 'wall').map(({ line }) => line),
    picture: { type: picture.type, width: picture.width, height: picture.height },
  };
  return JSON.stringify({ map, creatures: [], spells: [], warnings });
}

function asText(map: MapFile): string {
  const { type, width, height } = map.picture;
  return printable([
    `A map of ${mapSummary(map)}`,
    `  Its picture is a ${type.toUpperCase()} of ${width} × ${height} pixels.`,
    ...map.warnings.map((warning) => `  ${warning}`),
  ]);
}

/** What `spellclock read` prints for a Universal VTT file. */
export async function mapReport(path: string, json = false): Promise<Result<string>> {
  const bytes = resultOf(() => bytesOf(path, refuseOversizedMap));
  const map = bytes.ok ? await readMapFile(bytes.value) : bytes;
  return map.ok ? { ok: true, value: (json ? asJson : asText)(map.value) } : notRead(path, map);
}
