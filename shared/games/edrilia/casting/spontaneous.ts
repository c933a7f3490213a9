import { readSpell } from '../../../features/sheets/sheets';
import type { Values } from '../../../kernel/forms/field';
import type { Spell } from '../../../kernel/model/combatant';
import { count } from '../../../kernel/model/consequence';
import type { Offer } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { capitalised } from '../../../kernel/text';
import { special } from '../combat/specials';
import { type Caster, casterFor, castersOf } from '../sheet/casters';
import { profileOf } from '../sheet/nature';
import { COUNTERS, levelsUpTo, type Payment } from '../sheet/pools';
import { castOffer } from './cast-offer';

// A cleric can turn a prepared spell into a cure, or an evil one into its opposite, and a druid into a summons.

const WOUNDS = ['light', 'moderate', 'serious', 'critical'];
const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

function woundSpell(level: number, inflicts: boolean): Values | null {
  const [grade, isMass] = [(level - 1) % WOUNDS.length, level > WOUNDS.length];
  if (level > 2 * WOUNDS.length) return null;
  const name = `${isMass ? 'mass ' : ''}${inflicts ? 'inflict' : 'cure'} ${WOUNDS[grade]} wounds`;
  const does: Values = inflicts
    ? {
        school: 'necromancy',
        damageType: 'negative',
        attack: !isMass,
        save: 'will',
        onSave: 'half',
      }
    : { school: 'conjuration', damageType: 'positive', amountKind: 'healing' };
  return {
    name: capitalised(name),
    range: isMass ? 'close' : 'touch',
    amount: `${grade + 1}d8`,
    scaling: 'plus',
    cap: 5 * level,
    ...does,
  };
}

function summons(level: number): Values {
  const name = `Summon nature’s ally ${NUMERALS[level - 1]}`;
  return {
    name,
    school: 'conjuration',
    time: 'rounds',
    rounds: 1,
    length: 1,
    perLevel: true,
    ignoresSr: true,
    summary: 'Add the creature yourself',
  };
}

const known = new Map<string, Spell | null>();

function spellFor(world: World, id: string, { classId }: Caster, level: number): Spell | null {
  const inflicts = Boolean(
    special(world, id, 'channel-negative-energy') ??
    profileOf(world, id).alignment?.includes('evil'),
  );
  const key = `${classId} ${level} ${inflicts}`;
  if (!known.has(key)) {
    const values = classId === 'druid' ? summons(level) : woundSpell(level, inflicts);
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
    .spells.filter(
      (spell) =>
        spell.level >= level &&
        world.counter(id, COUNTERS.prepared(spell, 0)) > 0 &&
        casterFor(world, id, spell)?.classId === caster.classId,
    )
    .sort((first, second) => first.level - second.level)
    .map((spell) => ({
      id: spell.id,
      label: `In place of ${spell.name}`,
      metamagic: 0,
      charges: [count(id, COUNTERS.prepared(spell, 0), -1), count(id, COUNTERS.castSinceRest, 1)],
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
        ? { ...castOffer(world, id, spell, payments), label: `${spell.name}, converted` }
        : [];
    }),
  );
}
