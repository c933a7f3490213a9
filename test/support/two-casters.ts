import { starterSpell } from '../../shared/games/edrilia/content/starters/spell-lookup';
import { arena } from './combat';

const atWill = (names) => names.map((name) => ({ ...starterSpell(name), class: 'innate' }));

/** Ash and Birch each have a caster level and some spells at will. Ash is up. */
export function casters([ashLevel, ...ashSpells], [birchLevel, ...birchSpells], sheets = {}) {
  const { Ash, Birch, ...more } = sheets;
  const table = arena(
    { innateLevel: ashLevel, ...Ash },
    { innateLevel: birchLevel, ...Birch },
    { spells: atWill(ashSpells), birchSpells: atWill(birchSpells), more },
  );
  return Object.assign(table, {
    /** Moves on to that combatant's next turn. */
    turnOf(name) {
      do table.next();
      while (table.active !== name);
    },
  });
}
