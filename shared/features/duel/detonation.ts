import { d } from '../../kernel/dice/notation';
import { optionalWhole } from '../../kernel/forms/form';
import { questionForm } from '../../kernel/forms/question-form';
import { ask, type Consequence, damage } from '../../kernel/model/consequence';
import { required } from '../../kernel/required';
import { answerIn, rollsIn } from '../../kernel/rules/machine';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../kernel/rules/questions';
import { feetAlong, knockback } from '../map/movement';
import { bodyOf, wallsOf } from '../map/survey';
import { NO_WALLS, type Walls } from '../map/walls';
import { collisionDice, FEET_PER_LEVEL, idAt, opposite } from './orb';
import { announce, combinedLevels, losingEnd, nameAt, type Scene } from './rules';

// The orb has reached a duellist: the damage, the knockback, and the wall that may end it.

/** The dice are nobody's, so the winner may have the pleasure. */
function askDice(
  scene: Scene,
  title: string,
  label: string,
  dice: number,
  cancelLabel: string,
): Consequence {
  const forPlayer = { id: idAt(scene.context, opposite(losingEnd(scene))) };
  return ask(
    rollQuestion(
      { title, rule: 'detonation', cancelLabel, forPlayer },
      { rollerId: null, label, dice: d(6, dice), modifiers: [] },
    ),
  );
}

export function askDetonation(scene: Scene): Consequence[] {
  const loser = nameAt(scene, losingEnd(scene));
  const dice = combinedLevels(scene.event.world, scene.context);
  return [
    announce(scene, `The orb reaches ${loser} and detonates!`, 'danger'),
    askDice(
      scene,
      'Detonation',
      `Force damage to ${loser}, no save`,
      dice,
      'Waive the blast, and end the duel',
    ),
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

const knockbackForm = questionForm({
  clear: optionalWhole('Feet to the nearest wall', [0, 9999], { hint: 'Blank: open ground' }),
});

/** Feet of the knockback that a solid object stopped. */
export function feetPrevented(scene: Scene): number {
  const { clear } = knockbackForm.read(answerIn(scene.event).values);
  return clear === null ? 0 : Math.max(0, knockbackFeet(scene) - clear);
}

function flightOnMap(scene: Scene, feet: number, walls: Walls): ReturnType<typeof knockback> {
  const { context } = scene;
  const { world } = scene.event;
  const [loser, winner] = [losingEnd(scene), opposite(losingEnd(scene))].map((end) =>
    bodyOf(world, idAt(context, end)),
  );
  return loser && winner ? knockback(loser, winner, feet, walls) : null;
}

export function askKnockback(scene: Scene): Consequence[] {
  const loser = nameAt(scene, losingEnd(scene));
  const flight = flightOnMap(scene, knockbackFeet(scene), wallsOf(scene.event.world));
  const toWall = flight?.hitWall ? feetAlong(flight.path) : null;
  const text =
    toWall === null ? `No wall stops ${loser}` : `A wall stands ${toWall} ft behind ${loser}`;
  const heading = {
    title: `${loser} is thrown back ${knockbackFeet(scene)} ft`,
    rule: 'detonation',
    cancelLabel: 'Waive the knockback',
    ...(flight && { mapped: { text, squares: flight.path, settles: true } }),
  };
  return [
    ask(choiceQuestion(heading, CONFIRM, knockbackForm.asked({ clear: { suggested: toWall } }))),
  ];
}

export function throwLoser(scene: Scene): Consequence[] {
  const { feet, prevented } = required(scene.context.ending);
  const text = `${nameAt(scene, losingEnd(scene))} is thrown ${feet} ft`;
  // The answer has settled how far they fly, also where it overrules a wall of the map.
  const to = flightOnMap(scene, feet ?? 0, NO_WALLS)?.path.at(-1);
  return [
    prevented === 0
      ? announce(scene, `${text}.`, 'danger')
      : announce(scene, `${text} into a wall.`, 'danger', `${prevented} ft prevented`),
    ...(to ? [{ type: 'shove', id: idAt(scene.context, losingEnd(scene)), to } as const] : []),
  ];
}

export function askCollision(scene: Scene): Consequence[] {
  const dice = collisionDice(required(scene.context.ending).prevented);
  return [
    askDice(
      scene,
      'Into the wall',
      `Bludgeoning damage to ${nameAt(scene, losingEnd(scene))}`,
      dice,
      'Waive the damage',
    ),
  ];
}
