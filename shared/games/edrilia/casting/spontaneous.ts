import { readSpell } from '../../../features/sheets/sheets';
import type { Spell } from '../../../kernel/model/combatant';
import { count } from '../../../kernel/model/consequence';
import type { Offer } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { special } from '../combat/specials';
import { starterSpell } from '../content/starters/spell-lookup';
import { type Caster, casterFor, castersOf } from '../sheet/casters';
import { levelsOf, PLAIN, wayKey, wayText } from '../sheet/feats';
import { slotLevel } from '../sheet/metamagic';
import { profileOf } from '../sheet/nature';
import { COUNTERS, levelsUpTo, type Payment, waysHeld } from '../sheet/pools';
import { describedCastOffer } from './cast-offer';

// A cleric can turn a prepared spell into a cure, or an evil one into its opposite, and a druid into a summons.

const WOUNDS = ['light', 'moderate', 'serious', 'critical'];
const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

function woundSpell(level: number, inflicts: boolean): string | null {
  if (level > 2 * WOUNDS.length) return null;
  return `${level > WOUNDS.length ? 'mass ' : ''}${inflicts ? 'inflict' : 'cure'} ${WOUNDS[(level - 1) % WOUNDS.length]} wounds`;
}

const known = new Map<string, Spell | null>();

function spellFor(world: World, id: string, { classId }: Caster, level: number): Spell | null {
  const inflicts = Boolean(
    special(world, id, 'channel-negative-energy') ??
    profileOf(world, id).alignment?.includes('evil'),
  );
  const key = `${classId} ${level} ${inflicts}`;
  if (!known.has(key)) {
    const name =
      classId === 'druid'
        ? `summon nature's ally ${NUMERALS[level - 1]}`
        : woundSpell(level, inflicts);
    const values = name === null ? null : starterSpell(name);
    known.set(
      key,
      values && {
        id: `converted-${classId}-${level}`,
        ...readSpell(world.ruleset, { ...values, level, class: classId }),
      },
    );
  }
  return known.get(key) ?? null;
}

/** The cheapest first. A domain slot cannot be given up this way. */
function spellsToGiveUp(world: World, id: string, caster: Caster, level: number): Payment[] {
  return world
    .sheet(id)
    .spells.filter((spell) => casterFor(world, id, spell)?.classId === caster.classId)
    .flatMap((spell) =>
      waysHeld(world, id, spell).map((way) => ({
        spell,
        way,
        slot: slotLevel(spell) + levelsOf(way),
      })),
    )
    .filter(({ slot }) => slot >= level)
    .sort((first, second) => first.slot - second.slot)
    .map(({ spell, way }) => ({
      id: levelsOf(way) === 0 ? spell.id : `${spell.id}/${wayKey(way)}`,
      label: `In place of ${spell.name}${wayText(way)}`,
      way: PLAIN,
      charges: [count(id, COUNTERS.prepared(spell, way), -1), count(id, COUNTERS.castSinceRest, 1)],
    }));
}

export function conversionOffers(world: World, id: string): Offer[] {
  const casters = castersOf(world, id).filter(
    ({ classId, prepares }) => prepares && (classId === 'cleric' || classId === 'druid'),
  );
  return casters.flatMap((caster) =>
    levelsUpTo(caster.highest).flatMap((level) => {
      const [spell, payments] = [
        spellFor(world, id, caster, level),
        spellsToGiveUp(world, id, caster, level),
      ];
      return spell && payments.length > 0
        ? describedCastOffer(world, id, spell, payments, `${spell.name}, converted`)
        : [];
    }),
  );
}
