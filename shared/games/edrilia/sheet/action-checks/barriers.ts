import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { after, checking } from '../../../../actions/nodes/check';
import { FAIL, PASS, type Roll, type Rolled } from '../../../../kernel/dice/roll';
import { type Action, type ActionNode, idsOf } from '../../../../kernel/model/action';
import { type Consequence, count, logLine } from '../../../../kernel/model/consequence';
import type { Effect } from '../../../../kernel/model/effect';
import type { Verdict } from '../../../../kernel/model/progress';
import { fails } from '../../../../kernel/odds/chances';
import { passOr } from '../../../../kernel/odds/rolls';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import type { World } from '../../../../kernel/rules/world';
import { resistanceCheck, savingThrow } from '../checks';
import { lentBy } from '../lent';
import { natureOf, profileOf } from '../nature';
import { saveRoller } from '../rollers';

// Wards that stop an attack before it is made: a sanctuary, and a protection against summoned creatures.

export interface Approach {
  attackerId: string;
  targetId: string;
  /** It takes the touch of the attacker's own body. */
  isBodily: boolean;
}

interface Barrier {
  ward: Effect;
  /** The roll that is still to be made, and the outcome that lets the attacker by. Null bars the way. */
  test: { roll: Roll; opensOn: string } | null;
}

/** Each attacker tests each ward once. Its bearer keeps this counter, so that it ends with the ward. The name is stored. */
const standingOf = (attackerId: string, ward: Effect): string =>
  `pastWard/${attackerId}/${ward.id}`;
const [PAST, HELD_OFF] = [1, 2];

function keepsOff(world: World, ward: Effect, id: string): boolean {
  return lentBy([ward], 'keepsOffSummoned').some(
    (alignment) => world.sheet(id).summonedBy && natureOf(world, id).words.includes(alignment),
  );
}

function standsInTheWay(world: World, ward: Effect, approach: Approach): boolean {
  const { attackerId, targetId, isBodily } = approach;
  const applies = ward.marks?.isSanctuary
    ? world.sheet(attackerId).side !== world.sheet(targetId).side
    : isBodily && keepsOff(world, ward, attackerId);
  return applies && world.counter(targetId, standingOf(attackerId, ward)) !== PAST;
}

function testOf(world: World, ward: Effect, attackerId: string): Barrier['test'] {
  if (ward.marks?.isSanctuary) {
    const roller = saveRoller(world, attackerId, 'will', ['spells']);
    return { roll: savingThrow(roller, ward.triggers?.origin.dc ?? 0), opensOn: PASS };
  }
  const { spellResistance } = profileOf(world, attackerId);
  if (spellResistance === null) return null;
  const roller = {
    rollerId: ward.sourceId,
    label: `At ${world.name(attackerId)}`,
    modifiers: [{ label: 'caster level', value: ward.spell?.casterLevel ?? 0 }],
  };
  return { roll: resistanceCheck(roller, spellResistance), opensOn: FAIL };
}

/** The first ward that the attacker has not got past. */
export function barrierTo(world: World, approach: Approach): Barrier | null {
  const { attackerId, targetId } = approach;
  const ward = world
    .effectsOn(targetId)
    .find((effect) => effect.marks && standsInTheWay(world, effect, approach));
  if (!ward) return null;
  const isSettled = world.counter(targetId, standingOf(attackerId, ward)) === HELD_OFF;
  return { ward, test: isSettled ? null : testOf(world, ward, attackerId) };
}

export function barredText(world: World, ward: Effect, { attackerId, targetId }: Approach): string {
  return `${ward.spell?.name ?? ward.name} keeps ${world.name(attackerId)} from attacking ${world.name(targetId)}.`;
}

/** A summoned creature may touch a warded one who has attacked it. */
export function wardsWaived(world: World, bearerId: string, foeId: string): Consequence[] {
  return world.effectsOn(bearerId).flatMap((ward) => {
    if (!ward.marks || !keepsOff(world, ward, foeId)) return [];
    const counter = standingOf(foeId, ward);
    const standing = world.counter(bearerId, counter);
    return standing === PAST
      ? []
      : [
          logLine(
            `${world.name(foeId)} has been attacked, and can now touch ${world.name(bearerId)}.`,
          ),
          count(bearerId, counter, PAST - standing),
        ];
  });
}

const termsSchema = z.strictObject({ isBodily: z.boolean() });
type Terms = z.infer<typeof termsSchema>;

function barriersIn({ isBodily }: Terms, visit: Visit): (Barrier & { approach: Approach })[] {
  const { world, origin, targets } = visit;
  return [...new Set(idsOf(targets))].flatMap((targetId) => {
    const approach = { attackerId: origin.sourceId ?? '', targetId, isBodily };
    const barrier = barrierTo(world, approach);
    return barrier ? { ...barrier, approach } : [];
  });
}

/** With no roll, the GM has waived the test. */
function settling(terms: Terms, visit: Visit, rolled?: Rolled): Verdict {
  const barrier = barriersIn(terms, visit).find(({ test }) => test);
  if (!barrier) return { repeats: true };
  const { ward, test, approach } = barrier;
  const isPast = !rolled || rolled.outcome === test?.opensOn;
  const does = isPast ? 'gets past' : 'is held off by';
  const text = `${visit.world.name(approach.attackerId)} ${does} ${ward.spell?.name ?? ward.name}.`;
  return {
    repeats: true,
    consequences: [
      logLine(text, 'plain', rolled ? [rolled] : []),
      count(approach.targetId, standingOf(approach.attackerId, ward), isPast ? PAST : HELD_OFF),
    ],
  };
}

const HELD = fails('held off', 'Held off');

/** With no branch it only makes the tests, for an attack that then looks at how they went. */
export const approaching = defineActionCheck('edrilia.approach', termsSchema, {
  ask(terms, visit, branches) {
    const { world, origin, targets } = visit;
    const barriers = barriersIn(terms, visit);
    const { ward, test } = barriers.find((each) => each.test) ?? {};
    if (ward && test) {
      const isSave = test.opensOn === PASS;
      const heading = {
        title: `${isSave ? 'Will save' : 'Spell resistance'} against ${ward.spell?.name ?? ward.name}`,
        rule: isSave ? 'saves' : 'spell-resistance',
        cancelLabel: 'Let it attack',
        forPlayer: { title: isSave ? 'Will save' : 'Caster level check' },
      };
      return { question: rollQuestion(heading, test.roll) };
    }
    if (branches.length === 0) return {};
    const free = targets.filter(({ id }) =>
      barriers.every((each) => each.approach.targetId !== id),
    );
    return {
      consequences: [
        ...barriers.map((each) => logLine(barredText(world, each.ward, each.approach))),
        ...[...new Set(idsOf(free))].flatMap((id) => wardsWaived(world, origin.sourceId ?? '', id)),
      ],
      outcome: PASS,
      targets: free,
    };
  },
  answer: (terms, visit, { rolls }) => settling(terms, visit, rolls[0]),
  cancel: (terms, visit) => settling(terms, visit),
  odds(terms, visit, onward) {
    const [barrier] = barriersIn(terms, { ...visit, targets: visit.targets.slice(0, 1) });
    if (!barrier) return onward(PASS);
    if (!barrier.test) return HELD;
    const { roll, opensOn } = barrier.test;
    return opensOn === PASS ? passOr(roll, onward(PASS), HELD) : passOr(roll, HELD, onward(PASS));
  },
});

export function unlessBarred(action: Action, isBodily: boolean): ActionNode {
  return checking(approaching, { isBodily }, after(PASS, action));
}
