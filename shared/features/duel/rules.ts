import { z } from 'zod';
import { DEFENSE } from '../../actions/numbers/bonuses';
import {
  ask,
  forPlayers,
  impose,
  logLine,
  raiseFact,
  type Consequence,
} from '../../kernel/model/consequence';
import { plainEffect } from '../../kernel/model/effect';
import type { Line } from '../../kernel/model/log';
import { required } from '../../kernel/required';
import { rollsIn, type MachineEvent } from '../../kernel/rules/machine';
import { rollQuestion } from '../../kernel/rules/questions';
import type { World } from '../../kernel/rules/world';
import { lift } from '../effects/marks';
import {
  contestRoll,
  endSchema,
  idAt,
  opposite,
  termsSchema,
  type DuelContext,
  type End,
  type Terms,
} from './orb';

export const duelSignalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('form'), terms: termsSchema }),
  z.object({ type: z.literal('hit'), id: z.string(), amount: z.int() }),
  z.object({ type: z.literal('move'), toward: endSchema }),
  z.object({ type: z.enum(['turnStarted', 'died', 'breakOff']) }),
]);
export type DuelSignal = z.infer<typeof duelSignalSchema>;

export interface Scene {
  context: DuelContext;
  event: MachineEvent<DuelSignal>;
}

const ENDS = endSchema.options;
const WARD_BONUS = 4;
const WARDS = { 'Mage armor': 'armor', Shield: 'shield' };

export function casterLevelAt(world: World, terms: Terms, end: End): number {
  return world.ruleset.duellist(world, idAt(terms, end)).casterLevel;
}

/** Sets both the dice of the detonation and its knockback. */
export function combinedLevels(world: World, terms: Terms): number {
  return casterLevelAt(world, terms, 'left') + casterLevelAt(world, terms, 'right');
}

export function endsUnableToAct(world: World, terms: Terms): End[] {
  return ENDS.filter((end) => world.incapacity(idAt(terms, end)) !== null);
}

export function helplessEnds({ context, event }: Scene): End[] {
  return endsUnableToAct(event.world, context);
}

export function deadEnds({ context, event }: Scene): End[] {
  return ENDS.filter((end) => event.world.health(idAt(context, end)).state === 'dead');
}

export function nameAt({ context, event }: Scene, end: End): string {
  return event.world.name(idAt(context, end));
}

/** A line that the players see too. */
export function announce(
  { context }: Scene,
  text: string,
  tone: Line['tone'] = 'magic',
  detail?: string,
): Consequence {
  return forPlayers(logLine(text, tone, [], detail), [context.leftId, context.rightId]);
}

export function lockDuellists(scene: Scene): Consequence[] {
  const ids = ENDS.map((end) => idAt(scene.context, end));
  const wards = Object.entries(WARDS).map(([name, type]): Consequence => {
    const bonuses = [{ stat: DEFENSE, value: WARD_BONUS, type }];
    const plan = { ...plainEffect(name, { kind: 'duel', duelId: scene.event.self }), bonuses };
    return impose(plan, ids);
  });
  return [
    announce(
      scene,
      `${nameAt(scene, 'left')} and ${nameAt(scene, 'right')} are locked in a duel.`,
      'magic',
      'Both have +4 armor and +4 shield until it ends',
    ),
    ...ids.map((id) => raiseFact({ type: 'duelStarted', id })),
    ...wards,
  ];
}

export function askContest(scene: Scene): Consequence[] {
  const { context, event } = scene;
  const rolls = ENDS.map((end) =>
    contestRoll(idAt(context, end), nameAt(scene, end), casterLevelAt(event.world, context, end)),
  );
  const heading = {
    title: 'Caster level checks',
    rule: 'contest',
    cancelLabel: 'Waive this push',
    hint: 'The higher total pushes the orb one zone',
  };
  return [ask(rollQuestion({ ...heading, contest: 'highest' }, ...rolls))];
}

export function reportPush(scene: Scene): Consequence[] {
  const { toward, why } = required(scene.context.pushes.at(-1));
  const rolls = rollsIn(scene.event);
  const about = [scene.context.leftId, scene.context.rightId];
  if (toward === null)
    return [forPlayers(logLine('Neither gives way, and the orb shudders.', 'magic', rolls), about)];
  const loser = nameAt(scene, toward);
  const texts = {
    contest: `${nameAt(scene, opposite(toward))} pushes the orb toward ${loser}.`,
    hit: `${loser} loses concentration, and the orb slips closer.`,
    helpless: `${loser} cannot resist, and the orb slides closer.`,
    hand: `The orb is moved toward ${loser} by hand.`,
  };
  return [forPlayers(logLine(texts[why], 'magic', rolls), about)];
}

export function askConcentration(scene: Scene): Consequence[] {
  const { context, event } = scene;
  const amount = event.type === 'hit' ? event.amount : 0;
  const struck = required(context.struck);
  const dc = 10 + amount + context.level;
  const sum = `10 + ${amount} damage + level ${context.level}`;
  const { world } = event;
  const roll = world.ruleset.duellist(world, idAt(context, struck)).concentration(dc, sum);
  const hint = `On a failure the orb moves toward ${nameAt(scene, struck)}`;
  return [
    ask(
      rollQuestion(
        {
          title: 'Concentration in the duel',
          rule: 'duel-hit',
          hint,
          cancelLabel: 'Waive the check',
        },
        roll,
      ),
    ),
  ];
}

export function reportHold(scene: Scene): Consequence[] {
  const name = nameAt(scene, required(scene.context.struck));
  return [logLine(`${name} holds concentration.`, 'plain', rollsIn(scene.event))];
}

export function dropWards({ event: { world, self } }: Scene): Consequence[] {
  return lift(world.effects.filter(({ end }) => end.kind === 'duel' && end.duelId === self));
}

/** The end at which the duel was lost. */
export function losingEnd({ context }: Scene): End {
  return required(context.ending?.at);
}
