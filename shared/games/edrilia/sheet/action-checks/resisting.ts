import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { checking, after } from '../../../../actions/nodes/check';
import { FAIL, PASS, type Roll, type Rolled, passed } from '../../../../kernel/dice/roll';
import { type Action, type ActionNode, idsOf } from '../../../../kernel/model/action';
import { logLine } from '../../../../kernel/model/consequence';
import type { Verdict } from '../../../../kernel/model/progress';
import { fails } from '../../../../kernel/odds/chances';
import { passOr } from '../../../../kernel/odds/rolls';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import type { World } from '../../../../kernel/rules/world';
import { resistanceCheck } from '../checks';
import { lentBy, lentTo } from '../lent';
import { immunityAmong, LIVING_ONLY, profileOf, natureOf } from '../nature';

// The checks that stand between a spell or an ability and its targets, besides a save.

/** A globe keeps out the weaker spells of whoever is not inside it too. */
function globeAround(
  { world, origin: { sourceId, spellLevel } }: Visit,
  id: string,
): string | null {
  const isShared = (areaId?: string): boolean =>
    world.effectsOn(sourceId ?? '').some(({ within }) => within === areaId);
  const globes = world.effectsOn(id).filter(({ within }) => !isShared(within));
  const most = Math.max(-1, ...lentBy(globes, 'barsLevel'));
  return spellLevel !== null && spellLevel <= most ? `spells up to level ${most}` : null;
}

function proofOf(visit: Visit, id: string, to: readonly string[]): string | null {
  return immunityAmong(visit.world, id, to) ?? globeAround(visit, id);
}

export const immunity = defineActionCheck(
  'edrilia.immunity',
  z.strictObject({ to: z.array(z.string().max(80)).max(20) }),
  {
    ask({ to }, visit) {
      const { world, origin, targets } = visit;
      const found = targets.map(({ id }) => ({ id, word: proofOf(visit, id, to) }));
      return {
        consequences: found.flatMap(({ id, word }) =>
          word
            ? logLine(
                word === LIVING_ONLY
                  ? `${world.name(id)} is not alive, so ${origin.name} has no hold.`
                  : `${world.name(id)} is immune to ${word}.`,
              )
            : [],
        ),
        outcomes: Object.fromEntries(found.map(({ id, word }) => [id, word ? FAIL : PASS])),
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

function isProofAgainstMagic(world: World, id: string): boolean {
  return profileOf(world, id).immunities.has('magic');
}

function spellResistanceOf(world: World, id: string, casterId: string): number | null {
  const lent = lentTo(world, id, 'resists').flatMap(({ alignment, spellResistance: value }) =>
    natureOf(world, casterId).words.includes(alignment) ? value : [],
  );
  const own = profileOf(world, id).spellResistance;
  return lent.length > 0 ? Math.max(own ?? 0, ...lent) : own;
}

/** Nobody resists their own spell, and an ally lowers their resistance for one that does them good. */
export function resists(world: World, id: string, casterId: string, isHarmless: boolean): boolean {
  return (
    id !== casterId &&
    !(isHarmless && world.sheet(id).side === world.find('sheet', casterId)?.side) &&
    (isProofAgainstMagic(world, id) || spellResistanceOf(world, id, casterId) !== null)
  );
}

const resistanceTerms = z.strictObject({ isHarmless: z.boolean() });

function resistersAmong(
  { isHarmless }: z.infer<typeof resistanceTerms>,
  { world, origin, targets }: Visit,
): string[] {
  return idsOf(targets).filter((id) => resists(world, id, origin.sourceId ?? '', isHarmless));
}

function rollsToPierce(
  terms: z.infer<typeof resistanceTerms>,
  visit: Visit,
): { id: string; roll: Roll }[] {
  const { world, origin } = visit;
  return resistersAmong(terms, visit).flatMap((id) => {
    const spellResistance = spellResistanceOf(world, id, origin.sourceId ?? '');
    if (spellResistance === null || isProofAgainstMagic(world, id)) return [];
    const roller = {
      rollerId: origin.sourceId,
      label: `At ${world.name(id)}`,
      modifiers: [{ label: 'caster level', value: origin.casterLevel }],
    };
    return { id, roll: resistanceCheck(roller, spellResistance) };
  });
}

function pierced(
  terms: z.infer<typeof resistanceTerms>,
  visit: Visit,
  rolls: readonly Rolled[],
): Verdict {
  const { world, origin, targets } = visit;
  const proof = [...new Set(resistersAmong(terms, visit))].filter((id) =>
    isProofAgainstMagic(world, id),
  );
  const tried = rollsToPierce(terms, visit).flatMap(({ id }, index) =>
    rolls[index] ? { id, rolled: rolls[index] } : [],
  );
  const stopped = [...proof, ...tried.filter(({ rolled }) => !passed(rolled)).map(({ id }) => id)];
  return {
    consequences: [
      ...proof.map((id) =>
        logLine(
          `${world.name(id)} is immune to magic. Left to you: any spell that its text lets through.`,
          'danger',
        ),
      ),
      ...tried.map(({ id, rolled }) =>
        logLine(
          passed(rolled)
            ? `${origin.name} gets through to ${world.name(id)}.`
            : `${world.name(id)} resists ${origin.name}.`,
          'plain',
          [rolled],
        ),
      ),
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
    if (resistersAmong(terms, visit).includes(id) && isProofAgainstMagic(visit.world, id))
      return RESISTED;
    const own = rollsToPierce(terms, visit).find((each) => each.id === id);
    return own ? passOr(own.roll, onward(PASS), RESISTED) : onward(PASS);
  },
});

export function unlessResisted(action: Action, isHarmless = false): ActionNode {
  return checking(spellResistance, { isHarmless }, after(PASS, action));
}
