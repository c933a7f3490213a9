import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { LEFT_TO_YOU } from '../../../../actions/nodes/manual';
import { d } from '../../../../kernel/dice/notation';
import { PASS, FAIL, type Roll, passOrFail, passed } from '../../../../kernel/dice/roll';
import { count, logLine, type Consequence, REVIVING } from '../../../../kernel/model/consequence';
import { type Effect, isOfKind } from '../../../../kernel/model/effect';
import { required } from '../../../../kernel/required';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { levelOf } from '../nature';
import { defiesDispel } from './dispelling';
import { wholeEffectsOn } from '../../../../kernel/engine/suspension';

// The checks by which an affliction, a curse or death itself is undone.

/** The name of this counter is stored, so it is part of the format. */
export const savesInARow = (abilityId: string): string => `savesInARow/${abilityId}`;

/** The check that brings on an affliction. Its rules are with a monster's, which the book cannot import. */
export const AFFLICTING = 'edrilia.afflict';

const cureTerms = z.strictObject({ key: z.string(), needed: z.int(), saved: z.boolean() });

/** Counts the saves in a row, and passes once there are enough. */
export const curing = defineActionCheck('edrilia.cure', cureTerms, {
  ask({ key, needed, saved }, { world, targets }) {
    const runs = targets.map(({ id }) => ({ id, before: world.counter(id, savesInARow(key)) }));
    const isCured = (before: number): boolean => saved && before + 1 >= needed;
    return {
      consequences: runs.map(({ id, before }) =>
        count(id, savesInARow(key), saved && !isCured(before) ? 1 : -before),
      ),
      outcomes: Object.fromEntries(
        runs.map(({ id, before }) => [id, isCured(before) ? PASS : FAIL]),
      ),
    };
  },
  answer: () => ({}),
});

const liftTerms = z.strictObject({
  kinds: z.array(z.string().max(80)).max(10),
  /** As break enchantment does: against 11 + their caster level, and at +15 at most. */
  isByLevel: z.boolean(),
});
type LiftTerms = z.infer<typeof liftTerms>;

const MOST_TO_BREAK = 15;
const HIGHEST_BREAKABLE = 5;

/** Of what no dispel ends, only the weaker spells and petrification can be broken. */
function isUnbreakable(effect: Effect): boolean {
  const { spell, conditions } = effect;
  return (
    defiesDispel(effect) &&
    (spell?.level ?? 0) > HIGHEST_BREAKABLE &&
    !conditions.includes('petrified')
  );
}

/** A spell from the bearer's own side is taken to be welcome. */
function triesToLift(
  { kinds, isByLevel }: LiftTerms,
  { world, origin, targets }: Visit,
): { id: string; effect: Effect; roll: Roll }[] {
  return targets.flatMap(({ id }) => {
    const isWelcome = ({ sourceId }: Effect): boolean =>
      isByLevel && world.find('sheet', sourceId ?? '')?.side === world.sheet(id).side;
    const effects = wholeEffectsOn(world, id).filter(
      (effect) =>
        isOfKind(effect, kinds) && !isWelcome(effect) && !(isByLevel && isUnbreakable(effect)),
    );
    return effects.map((effect) => {
      const value = Math.min(origin.casterLevel, isByLevel ? MOST_TO_BREAK : Infinity);
      const dc = isByLevel && effect.spell ? 11 + effect.spell.casterLevel : (effect.dc ?? 0);
      const roll = {
        rollerId: origin.sourceId,
        label: `${effect.name} on ${world.name(id)}`,
        dice: d(20),
        modifiers: [{ label: 'caster level', value }],
        scale: passOrFail(dc, `DC ${dc}`, ['Holds', 'Ends']),
      };
      return { id, effect, roll };
    });
  });
}

/** A caster level check against each effect of some kinds. */
export const lifting = defineActionCheck('edrilia.lift', liftTerms, {
  words: ({ kinds }) => ({
    label: 'Effect',
    text: `a caster level check to end each ${kinds.join(' or ')}`,
  }),
  ask(terms, visit) {
    const { name } = visit.origin;
    const rolls = triesToLift(terms, visit).map(({ roll }) => roll);
    if (rolls.length > 0)
      return {
        question: rollQuestion(
          { title: `What ${name} ends`, rule: 'landing', cancelLabel: 'Nothing ends' },
          ...rolls,
        ),
      };
    const detail = `${LEFT_TO_YOU}any that you added by hand`;
    return {
      consequences: [
        logLine(`${name} finds no ${terms.kinds.join(' or ')} to end.`, 'plain', [], detail),
      ],
    };
  },
  answer: (terms, visit, { rolls }) => ({
    consequences: triesToLift(terms, visit).flatMap(
      ({ id, effect, roll }, index): Consequence[] => {
        const rolled = required(rolls[index]);
        return passed(rolled)
          ? [
              logLine(`${roll.label} ends.`, 'plain', [rolled]),
              { type: 'endEffect', effectId: effect.id, bearerIds: [id] },
            ]
          : [logLine(`${roll.label} holds.`, 'plain', [rolled])];
      },
    ),
  }),
});

/** Heals the dead to all their hit points, or to one for each Hit Die. What killed them has to be gone first. */
export const reviving = defineActionCheck(
  'edrilia.revive',
  z.strictObject({ isWhole: z.boolean() }),
  {
    words: ({ isWhole }) => ({
      label: 'Effect',
      text: `returns with ${isWhole ? 'all its hit points' : '1 hit point a Hit Die'}`,
    }),
    ask({ isWhole }, { world, origin, targets }) {
      const hits = targets.map(({ id }) => {
        const { now, max } = world.hitPoints(id);
        return { id, amount: Math.max(0, (isWhole ? max : (levelOf(world.sheet(id)) ?? 1)) - now) };
      });
      return {
        consequences: [
          { type: 'harm', kind: 'healing', hits, cause: origin.name, traits: [REVIVING] },
        ],
      };
    },
    answer: () => ({}),
  },
);
