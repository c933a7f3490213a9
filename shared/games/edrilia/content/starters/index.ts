import { spellEntry, type Entry } from '../../../../kernel/model/entry';
import { CASTERS } from './casters';
import { FIGHTERS } from './fighters';
import { SPELLS } from './spells';

export const STARTERS: Entry[] = [
  ...FIGHTERS,
  ...CASTERS,
  ...SPELLS.map(({ values }) => spellEntry(values)),
];
