import { d } from '../dice/notation';
import { answerIn, held, rollsIn } from '../engine/machine';
import { combatantOptions } from '../engine/offer';
import { choiceQuestion, chosenIds, CONFIRM, rollQuestion } from '../engine/questions';
import { form, many, optionalWhole } from '../forms/form';
import { centreOf } from '../map/grid';
import { feetAlong, knockback } from '../map/movement';
import { burstOf } from '../map/shapes';
import { areAllPlaced, bodyOf, namesOrNobody, standingIn, wallsOf } from '../map/survey';
import { ask, damage, type Consequence } from '../model/consequence';
import type { Square } from '../model/map';
import { blast } from './line';
import { collisionDice, FEET_PER_LEVEL, idAt, opposite, type End } from './orb';
import { announce, casterLevelAt, combinedLevels, nameAt, type Scene } from './rules';

// How a duel ends: the detonation with its knockback, or the burst over a fallen duellist.

const BURST_FEET = 15;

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
    announce(scene, `The orb reaches ${loser} and detonates!`, 'danger'),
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

function flightOnMap(scene: Scene, feet: number): ReturnType<typeof knockback> {
  const {
    context,
    event: { world },
  } = scene;
  const [loser, winner] = [losingEnd(scene), opposite(losingEnd(scene))].map((end) =>
    bodyOf(world, idAt(context, end)),
  );
  return loser && winner ? knockback(loser, winner, feet, wallsOf(world)) : null;
}

export function askKnockback(scene: Scene): Consequence[] {
  const loser = nameAt(scene, losingEnd(scene));
  const flight = flightOnMap(scene, knockbackFeet(scene));
  const toWall = flight?.hitWall ? feetAlong(flight.path) : null;
  const text =
    toWall === null ? `No wall stops ${loser}` : `A wall stands ${toWall} ft behind ${loser}`;
  const heading = {
    title: `${loser} is thrown back ${knockbackFeet(scene)} ft`,
    rule: 'detonation',
    ...(flight && { mapped: { text, squares: flight.path, settles: true } }),
  };
  const clear = optionalWhole('Feet to the nearest wall', [0, 9999], {
    hint: 'Blank: open ground',
    suggested: toWall,
  });
  return [ask(choiceQuestion(heading, CONFIRM, form({ clear })))];
}

export function throwLoser(scene: Scene): Consequence[] {
  const { feet, prevented } = held(scene.context.ending);
  const text = `${nameAt(scene, losingEnd(scene))} is thrown ${feet} ft`;
  const to = flightOnMap(scene, feet ?? 0)?.path.at(-1);
  return [
    prevented === 0
      ? announce(scene, `${text}.`, 'danger')
      : announce(scene, `${text} into a wall.`, 'danger', `${prevented} ft prevented`),
    ...(to ? [{ type: 'shove', id: idAt(scene.context, losingEnd(scene)), to } as const] : []),
  ];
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

interface Corner {
  id: string;
  squares: Square[];
  caughtIds: string[];
}

/** The burst from each corner of the fallen one, starting with the corner that the orb came from. */
function cornersOf(scene: Scene): Corner[] {
  const {
    context,
    event: { world },
  } = scene;
  const fallen = bodyOf(world, idAt(context, losingEnd(scene)));
  if (!fallen) return [];
  const survivor = centreOf(bodyOf(world, idAt(context, opposite(losingEnd(scene)))) ?? fallen);
  return ['Top', 'Bottom']
    .flatMap((row, down) =>
      ['left', 'right'].map((column, right) => ({
        id: `${row} ${column}`,
        x: fallen.x + right * fallen.size,
        y: fallen.y + down * fallen.size,
      })),
    )
    .map((corner) => ({
      ...corner,
      away: Math.hypot(corner.x - survivor.x, corner.y - survivor.y),
    }))
    .sort((first, second) => first.away - second.away)
    .map((corner) => {
      const squares = burstOf(corner, BURST_FEET, wallsOf(world));
      return { id: corner.id, squares, caughtIds: standingIn(world, world.living(), squares) };
    });
}

/** The map settles it unless the choice of corner matters, which is the GM's to make. */
export function askWhoIsInTheBurst(scene: Scene): Consequence[] {
  const {
    context,
    event: { world },
  } = scene;
  const fallen = nameAt(scene, losingEnd(scene));
  const [nearest, ...others] = cornersOf(scene);
  const initial = nearest?.caughtIds ?? [];
  const rivals = others.filter(({ caughtIds }) => caughtIds.join() !== initial.join());
  const heading = {
    title: `Who is within ${BURST_FEET} ft of ${fallen}?`,
    rule: 'burst',
    hint: `${burstDice(scene)}d6 force; Reflex DC ${10 + context.level} for half`,
    ...(nearest && {
      mapped: {
        text: `In the burst from the ${nearest.id.toLowerCase()} corner: ${namesOrNobody(world, initial)}`,
        squares: nearest.squares,
        settles: rivals.length === 0 && areAllPlaced(world, world.living()),
      },
    }),
  };
  const options = rivals.map(({ id, caughtIds }) => ({
    id,
    label: `${id} corner`,
    detail: `Catches ${namesOrNobody(world, caughtIds)}`,
  }));
  const caught = many('In the burst', combatantOptions(world, world.living()), { initial });
  return [
    announce(scene, `The orb explodes over ${fallen}’s body!`, 'danger'),
    ask(choiceQuestion(heading, [...CONFIRM, ...options], form({ caught }))),
  ];
}

export function burst(scene: Scene): Consequence[] {
  const { context, event } = scene;
  const { outcome, values } = answerIn(event);
  const ticked = chosenIds(values.caught);
  const corner = cornersOf(scene).find(({ id }) => id === outcome);
  const ids = corner
    ? [...corner.caughtIds, ...ticked.filter((id) => !bodyOf(event.world, id))]
    : ticked;
  return blast(event.world, context, {
    cause: 'the burst',
    ids,
    dice: burstDice(scene),
    share: 'half',
  });
}
