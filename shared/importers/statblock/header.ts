import type { CreatureRecord } from '../../features/records/records';
import { CLASSES, className, SIZES, TYPES } from '../../features/records/vocabulary';
import { lastMatch, masked } from '../../features/records/scan';

const SIZE_AND_TYPE = new RegExp(`(${SIZES}) (${TYPES})`, 'gi');
/** Any words will do after a slash, which lets in prestige classes. A deity may come before the level. */
const CLASS_LEVEL = new RegExp(
  `(?:(?<![a-z])(${CLASSES})|(?<=\\d/)([a-z][a-z' -]{2,30}?))(?: of [^\\d/]{1,40}?)?(?: \\(_*\\))? (\\d{1,2})(?!\\d)`,
  'gi',
);

/** Reads the flattened lines between the name and the initiative. */
export function readHeader(
  header: string,
): Pick<CreatureRecord, 'cr' | 'size' | 'type' | 'classes'> {
  const [, size, type] = lastMatch(SIZE_AND_TYPE, header) ?? [];
  const plainFractions = header.normalize('NFKC').replaceAll('⁄', '/');
  return {
    cr: /cr:? ?(1\/\d|\d{1,2})/i.exec(plainFractions)?.[1] ?? null,
    size: size?.toLowerCase() ?? null,
    type: type?.toLowerCase() ?? null,
    classes: [...masked(header).matchAll(CLASS_LEVEL)].map(([, known, other, level]) => ({
      name: className(known ?? other ?? ''),
      level: Number(level),
    })),
  };
}
