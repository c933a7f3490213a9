import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { checking, after } from '../../../../actions/nodes/check';
import {
  FAIL,
  type Modifier,
  PASS,
  type Roll,
  type Rolled,
  passed,
} from '../../../../kernel/dice/roll';
import { type Action, type ActionNode, idsOf } from '../../../../kernel/model/action';
import { logLine } from '../../../../kernel/model/consequence';
import type { Verdict } from '../../../../kernel/model/progress';
import { fails } from '../../../../kernel/odds/chances';
import { passOr } from '../../../../kernel/odds/rolls';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import type { World } from '../../../../kernel/rules/world';
import { resistanceCheck } from '../checks';
import { spellKey } from '../../../../features/library/catalogue';
import { sealAround, sealBetween } from '../screens';
import { sparedByArea } from './meeting';
import { featBonus } from '../combat-feats';
import { lentTo } from '../lent';
import { immunityAmong, LIVING_ONLY, profileOf, natureOf } from '../nature';
import { aimedEffect } from '../../../../actions/nodes/aimed-effect';

// The checks that stand between a spell or an ability and its targets, besides a save.

/** A globe keeps the weaker spells off whoever is inside, wherever they are cast from. */
function globeAround({ world, origin: { spellLevel } }: Visit, id: string): string | null {
  const most = Math.max(-1, ...lentTo(world, id, 'barsLevel'));
  return spellLevel !== null && spellLevel <= most ? `spells up to level ${most}` : null;
}

/** An area acts from where it lies, and an effect from within its bearer, wherever their caster is by now. */
function sealAgainst(visit: Visit, id: string): string | null {
  const [{ world, origin }, source] = [visit, aimedEffect(visit)];
  const casterId = origin.sourceId ?? '';
  if (source?.area) return sealAround(world, id, casterId);
  return source?.bearerIds.includes(id) ? null : sealBetween(world, casterId, id);
}

/** Why the action does not reach a creature, or null. */
function proofOf(visit: Visit, id: string, to: readonly string[]): string | null {
  const { world, origin } = visit;
  const seal = sealAgainst(visit, id);
  if (seal) return `${seal} keeps ${origin.name} from ${world.name(id)}.`;
  const word = immunityAmong(world, id, to) ?? globeAround(visit, id);
  if (word === LIVING_ONLY) return `${world.name(id)} is not alive, so ${origin.name} has no hold.`;
  return word && `${world.name(id)} is immune to ${word}.`;
}

export const immunity = defineActionCheck(
  'edrilia.immunity',
  z.strictObject({ to: z.array(z.string().max(80)).max(20) }),
  {
    ask({ to }, visit) {
      const found = visit.targets.map(({ id }) => ({ id, why: proofOf(visit, id, to) }));
      return {
        consequences: found.flatMap(({ why }) => (why ? logLine(why) : [])),
        outcomes: Object.fromEntries(found.map(({ id, why }) => [id, why ? FAIL : PASS])),
      };
    },
    answer: () => ({}),
    odds: ({ to }, visit, onward) =>
      visit.targets[0] && proofOf(visit, visit.targets[0].id, to)
        ? fails('immune', 'Immune')
        : onward(PASS),
  },
);

export function unlessImmune(to: string[], action: Action): ActionNode {
  return checking(immunity, { to }, after(PASS, action));
}

const resistanceTerms = z.strictObject({
  isHarmless: z.boolean(),
  /** The spell's name as a key, and its alignments, for a resistance that goes by those. */
  known: z.array(z.string()).max(5).optional(),
});
type ResistanceTerms = z.infer<typeof resistanceTerms>;

function isProofAgainstMagic(world: World, id: string): boolean {
  return profileOf(world, id).immunities.has('magic');
}

/** Nobody resists their own spell, and an ally lowers their resistance for one that does them good. */
export function mayResist(
  world: World,
  id: string,
  casterId: string,
  isHarmless: boolean,
): boolean {
  return (
    id !== casterId &&
    !(isHarmless && world.sheet(id).side === world.find('sheet', casterId)?.side) &&
    (isProofAgainstMagic(world, id) ||
      profileOf(world, id).spellResistance !== null ||
      world.effectsOn(id).some(({ marks }) => marks?.resists ?? marks?.shrugsOff))
  );
}

/** Why no roll can get the spell through, or null. */
function unbeatable(
  { known }: ResistanceTerms,
  { world, origin }: Visit,
  id: string,
): string | null {
  if (isProofAgainstMagic(world, id))
    return 'is immune to magic. Left to you: any spell that its text lets through';
  const isNamed = lentTo(world, id, 'shrugsOff').some(
    ({ spells, upTo }) =>
      spells.includes(known?.[0] ?? spellKey(origin.name)) &&
      (origin.spellLevel ?? Infinity) <= upTo,
  );
  return isNamed ? `is immune to ${origin.name}` : null;
}

function spellResistanceOf(
  { known = [] }: ResistanceTerms,
  { world, origin }: Visit,
  id: string,
): number | null {
  const casterId = origin.sourceId ?? '';
  const nature = world.find('sheet', casterId) ? natureOf(world, casterId).words : [];
  const lent = lentTo(world, id, 'resists').flatMap(({ alignment, spellResistance: value }) =>
    [...known, ...nature].includes(alignment) ? value : [],
  );
  const own = profileOf(world, id).spellResistance;
  return lent.length > 0 ? Math.max(own ?? 0, ...lent) : own;
}

function resistersAmong(
  { isHarmless }: ResistanceTerms,
  { world, origin, targets }: Visit,
): string[] {
  return idsOf(targets).filter((id) => mayResist(world, id, origin.sourceId ?? '', isHarmless));
}

function penetration({ world, origin: { sourceId } }: Visit): Modifier[] {
  return ['Spell Penetration', 'Greater Spell Penetration'].flatMap((feat) =>
    featBonus(world, sourceId ?? '', feat, 2),
  );
}

function rollsToPierce(terms: ResistanceTerms, visit: Visit): { id: string; roll: Roll }[] {
  const { world, origin } = visit;
  return resistersAmong(terms, visit).flatMap((id) => {
    const spellResistance = spellResistanceOf(terms, visit, id);
    if (spellResistance === null || unbeatable(terms, visit, id)) return [];
    const roller = {
      rollerId: origin.sourceId,
      label: `At ${world.name(id)}`,
      modifiers: [{ label: 'caster level', value: origin.casterLevel }, ...penetration(visit)],
    };
    return { id, roll: resistanceCheck(roller, spellResistance) };
  });
}

function pierced(terms: ResistanceTerms, visit: Visit, rolls: readonly Rolled[]): Verdict {
  const { world, origin, targets } = visit;
  const proof = [...new Set(resistersAmong(terms, visit))].flatMap((id) => {
    const why = unbeatable(terms, visit, id);
    return why ? { id, why } : [];
  });
  const tried = rollsToPierce(terms, visit).flatMap(({ id }, index) =>
    rolls[index] ? { id, rolled: rolls[index] } : [],
  );
  const stopped = [...proof, ...tried.filter(({ rolled }) => !passed(rolled))].map(({ id }) => id);
  return {
    consequences: [
      ...proof.map(({ id, why }) => logLine(`${world.name(id)} ${why}.`, 'danger')),
      ...tried.map(({ id, rolled }) =>
        logLine(
          passed(rolled)
            ? `${origin.name} gets through to ${world.name(id)}.`
            : `${world.name(id)} resists ${origin.name}.`,
          'plain',
          [rolled],
        ),
      ),
      ...sparedByArea(visit, stopped),
    ],
    outcomes: Object.fromEntries(targets.map(({ id }) => [id, stopped.includes(id) ? FAIL : PASS])),
  };
}

export const RESISTED = fails('resisted', 'Resisted');

export const spellResistance = defineActionCheck('edrilia.spellResistance', resistanceTerms, {
  ask(terms, visit) {
    const rolls = rollsToPierce(terms, visit).map(({ roll }) => roll);
    const heading = {
      title: `Spell resistance against ${visit.origin.name}`,
      rule: 'spell-resistance',
      cancelLabel: 'Let it through',
    };
    return rolls.length > 0
      ? { question: rollQuestion(heading, ...rolls) }
      : pierced(terms, visit, []);
  },
  answer: (terms, visit, { rolls }) => pierced(terms, visit, rolls),
  cancel: (terms, visit) => pierced(terms, visit, []),
  odds(terms, visit, onward) {
    const id = visit.targets[0]?.id ?? '';
    if (resistersAmong(terms, visit).includes(id) && unbeatable(terms, visit, id)) return RESISTED;
    const own = rollsToPierce(terms, visit).find((each) => each.id === id);
    return own ? passOr(own.roll, onward(PASS), RESISTED) : onward(PASS);
  },
});

export function unlessResisted(action: Action, isHarmless = false, known?: string[]): ActionNode {
  return checking(spellResistance, { isHarmless, ...(known && { known }) }, after(PASS, action));
}
