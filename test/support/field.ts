import { straightPath } from '../../shared/features/map/movement';
import { bodyOf } from '../../shared/features/map/survey';
import { Arena } from './combat';

const NAMES = { A: 'Ash', B: 'Birch', C: 'Cedar', O: 'Orc', G: 'Gnoll' };
const FIGHTER = { maxHp: 50, ac: 15, speed: '30 ft.', melee: 'sword +5 (1d8)' };

class Field extends Arena {
  place(name) {
    const { x, y } = bodyOf(this.world, this.id(name));
    return [x, y];
  }

  /** Straight to a square. */
  walk(name, x, y) {
    const steps = straightPath(bodyOf(this.world, this.id(name)), { x, y }).slice(1);
    this.run({ type: 'moveToken', id: this.id(name), steps });
  }
}

/**
 * Ash, Birch and Cedar of the party against an Orc and a Gnoll, as far as the picture has their
 * initials. Ash is up, and all have had a turn unless the fight `isFresh`.
 */
export function field(picture, sheets = {}, { game = 'edrilia', isFresh = false } = {}) {
  const table = new Field(game);
  const rows = picture.trim().split(/\s+/);
  const names = Object.values(NAMES).filter((name) => picture.includes(name[0]));
  for (const name of names) {
    const { spells = [], ...values } = sheets[name] ?? {};
    const side = 'ABC'.includes(name[0]) ? 'party' : 'foes';
    table.add(name, { ...FIGHTER, side, ...values }, spells);
  }
  table.drawMap([...rows, '.'.repeat(rows[0].length)].join('\n'), NAMES);
  table.start(Object.fromEntries(names.map((name, index) => [name, 20 - index])));
  if (!isFresh) table.next(names.length);
  return table;
}
