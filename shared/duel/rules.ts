import { d } from '../dice/notation';

import { DEFENSE } from '../engine/bonuses';
import { answerIn, held, rollsIn, type MachineEvent } from '../engine/machine';
import { combatantOptions } from '../engine/offer';
import { choiceQuestion, CONFIRM, chosenIds, rollQuestion } from '../engine/questions';
import type { World } from '../engine/world';
import { form, many, optionalWhole } from '../forms/form';
import { ask, damage, say, tell, type Consequence } from '../model/consequence';
import { plainEffect } from '../model/effect';
import { deliver } from '../tracker/payload';
import { collisionDice, contestRoll, FEET_PER_LEVEL, idAt, opposite } from './orb';
import type { DuelContext, End, Terms } from './orb';

export type DuelSignal =
  | { type: 'form'; terms: Terms }
  | { type: 'turnStarted' }
  | { type: 'hit'; id: string; amount: number }
  | { type: 'died' }
  | { type: 'move'; toward: End }
  | { type: 'breakOff' };

export interface Scene {
  context: DuelContext;
  event: MachineEvent<DuelSignal>;
}

const ENDS = ['left', 'right'] as const;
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

export function bystanders(world: World, { leftId, rightId }: Terms): string[] {
  return world.living().filter((id) => id !== leftId && id !== rightId);
}

function nameAt({ context, event }: Scene, end: End): string {
  return event.world.name(idAt(context, end));
}

/** Force damage that a Reflex save lessens to `share`. */
function blast(
  world: World,
  { level }: Terms,
  what: { cause: string; ids: string[]; dice: number; share: 'half' | 'none' },
): Consequence[] {
  if (what.ids.length === 0 || what.dice === 0) return [];
  return [
    deliver.later({
      sourceId: null,
      cause: what.cause,
      targets: what.ids.map((id) => ({ id, share: 'save' })),
      save: { id: world.ruleset.saves[0].id, dc: 10 + level, share: what.share },
      amount: { kind: 'damage', dice: d(6, what.dice), modifiers: [] },
    }),
  ];
}

export function lineOfForce(world: World, terms: Terms, ids: string[], squares = 1): Consequence[] {
  const dice = terms.level * squares;
  return blast(world, terms, { cause: 'the line of force', ids, dice, share: 'none' });
}

export function lockDuellists(scene: Scene): Consequence[] {
  const ids = ENDS.map((end) => idAt(scene.context, end));
  const wards = Object.entries(WARDS).map(([name, type]): Consequence => {
    const bonuses = [{ stat: DEFENSE, value: WARD_BONUS, type }];
    const plan = { ...plainEffect(name, { kind: 'duel', duelId: scene.event.self }), bonuses };
    return { type: 'addEffect', plan, bearerIds: ids };
  });
  return [
    say(
      `${nameAt(scene, 'left')} and ${nameAt(scene, 'right')} are locked in a duel.`,
      'magic',
      [],
      'Both have +4 armor and +4 shield until it ends',
    ),
    ...ids.map((id) => tell({ type: 'duelStarted', id })),
    ...wards,
  ];
}

export function askWhoIsOnTheLine({ context, event: { world } }: Scene): Consequence[] {
  const heading = {
    title: 'Who is on the line of force?',
    rule: 'line',
    hint: `${context.level}d6 force; Reflex DC ${10 + context.level} avoids it`,
  };
  const caught = many('On the line', combatantOptions(world, bystanders(world, context)));
  return [ask(choiceQuestion(heading, CONFIRM, form({ caught })))];
}

export function burnTheLine({ context, event }: Scene): Consequence[] {
  return lineOfForce(event.world, context, chosenIds(answerIn(event).values.caught));
}

export function askContest(scene: Scene): Consequence[] {
  const { context, event } = scene;
  const rolls = ENDS.map((end) =>
    contestRoll(idAt(context, end), nameAt(scene, end), casterLevelAt(event.world, context, end)),
  );
  const heading = {
    title: 'Caster level checks',
    rule: 'contest',
    hint: 'The higher total pushes the orb one zone',
  };
  return [ask(rollQuestion({ ...heading, contest: 'highest' }, ...rolls))];
}

export function reportPush(scene: Scene): Consequence[] {
  const { toward, why } = held(scene.context.pushes.at(-1));
  const rolls = rollsIn(scene.event);
  if (toward === null) return [say('Neither gives way, and the orb shudders.', 'magic', rolls)];
  const loser = nameAt(scene, toward);
  const texts = {
    contest: `${nameAt(scene, opposite(toward))} pushes the orb toward ${loser}.`,
    hit: `${loser} loses concentration, and the orb slips closer.`,
    helpless: `${loser} cannot resist, and the orb slides closer.`,
    hand: `The orb is moved toward ${loser} by hand.`,
  };
  return [say(texts[why], 'magic', rolls)];
}

export function askConcentration(scene: Scene): Consequence[] {
  const { context, event } = scene;
  const amount = event.type === 'hit' ? event.amount : 0;
  const struck = held(context.struck);
  const dc = 10 + amount + context.level;
  const target = `DC ${dc} (10 + ${amount} damage + level ${context.level})`;
  const { world } = event;
  const roll = world.ruleset.duellist(world, idAt(context, struck)).concentration(dc, target);
  const hint = `On a failure the orb moves toward ${nameAt(scene, struck)}`;
  return [ask(rollQuestion({ title: 'Concentration in the duel', rule: 'duel-hit', hint }, roll))];
}

export function reportHold(scene: Scene): Consequence[] {
  const name = nameAt(scene, held(scene.context.struck));
  return [say(`${name} holds concentration.`, 'plain', rollsIn(scene.event))];
}

/** The end at which the duel was lost. */
function losingEnd({ context }: Scene): End {
  return held(context.ending?.at);
}

function askDice(title: string, label: string, dice: number): Consequence {
  return ask(
    rollQuestion(
      { title, rule: 'detonation' },
      { rollerId: null, label, dice: d(6, dice), modifiers: [] },
    ),
  );
}

export function askDetonation(scene: Scene): Consequence[] {
  const loser = nameAt(scene, losingEnd(scene));
  const dice = combinedLevels(scene.event.world, scene.context);
  return [
    say(`The orb reaches ${loser} and detonates!`, 'danger'),
    askDice('Detonation', `Force damage to ${loser}, no save`, dice),
  ];
}

export function rolledDamage({ event }: Scene): number {
  return Math.max(0, rollsIn(event)[0]?.total ?? 0);
}

export function hurtLoser(scene: Scene, cause: string, ...traits: string[]): Consequence[] {
  const id = idAt(scene.context, losingEnd(scene));
  return [{ ...damage(id, rolledDamage(scene), cause, rollsIn(scene.event)), traits }];
}

export function knockbackFeet({ context, event }: Scene): number {
  return FEET_PER_LEVEL * combinedLevels(event.world, context);
}

/** Feet of the knockback that a solid object stopped. */
export function feetPrevented(scene: Scene): number {
  const { clear } = answerIn(scene.event).values;
  return typeof clear === 'number' ? Math.max(0, knockbackFeet(scene) - clear) : 0;
}

export function askKnockback(scene: Scene): Consequence[] {
  const title = `${nameAt(scene, losingEnd(scene))} is thrown back ${knockbackFeet(scene)} ft`;
  const clear = optionalWhole('Feet to the nearest wall', [0, 9999], {
    hint: 'Blank: open ground',
  });
  return [ask(choiceQuestion({ title, rule: 'detonation' }, CONFIRM, form({ clear })))];
}

export function reportKnockback(scene: Scene): Consequence[] {
  const { feet, prevented } = held(scene.context.ending);
  const flight = `${nameAt(scene, losingEnd(scene))} is thrown ${feet} ft`;
  if (prevented === 0) return [say(`${flight}.`, 'danger')];
  return [say(`${flight} into a wall.`, 'danger', [], `${prevented} ft prevented`)];
}

export function askCollision(scene: Scene): Consequence[] {
  const dice = collisionDice(held(scene.context.ending).prevented);
  return [
    askDice('Into the wall', `Bludgeoning damage to ${nameAt(scene, losingEnd(scene))}`, dice),
  ];
}

function burstDice(scene: Scene): number {
  return casterLevelAt(scene.event.world, scene.context, opposite(losingEnd(scene)));
}

export function askWhoIsInTheBurst(scene: Scene): Consequence[] {
  const { context, event } = scene;
  const fallen = nameAt(scene, losingEnd(scene));
  const heading = {
    title: `Who is within 15 ft of ${fallen}?`,
    rule: 'burst',
    hint: `${burstDice(scene)}d6 force; Reflex DC ${10 + context.level} for half`,
  };
  const caught = many('In the burst', combatantOptions(event.world, event.world.living()));
  return [
    say(`The orb explodes over ${fallen}’s body!`, 'danger'),
    ask(choiceQuestion(heading, CONFIRM, form({ caught }))),
  ];
}

export function burst(scene: Scene): Consequence[] {
  const { context, event } = scene;
  const ids = chosenIds(answerIn(event).values.caught);
  return blast(event.world, context, {
    cause: 'the burst',
    ids,
    dice: burstDice(scene),
    share: 'half',
  });
}

export function dropWards({ event: { world, self } }: Scene): Consequence[] {
  return world.effects
    .filter(({ end }) => end.kind === 'duel' && end.duelId === self)
    .map(({ id }) => ({ type: 'endEffect', effectId: id }));
}
