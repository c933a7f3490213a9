import type { Roll } from '../dice/roll';
import { type Consequence, logLine } from '../model/consequence';
import type { Effect } from '../model/effect';
import type { Question } from '../model/question';
import type { World } from '../rules/world';

// A bonus that one roll uses up. A stored roll knows the source of a modifier only by its label.

function spentOn(world: World, { rollerId, modifiers }: Roll): Effect[] {
  return world
    .effectsOn(rollerId ?? '')
    .filter(
      ({ isForOneRoll, name }) =>
        isForOneRoll && modifiers.some(({ label, ignored }) => label === name && !ignored),
    );
}

/** Of several rolls that are asked for together, as in a full attack, only the first keeps it. */
export function withEachBonusOnce(world: World, question: Question): Question {
  if (question.kind !== 'roll' || question.rolls.length < 2) return question;
  const spent = question.rolls.map((roll) => spentOn(world, roll));
  if (spent.flat().length < 2) return question;
  const rolls = question.rolls.map((roll, index) => {
    const earlier = spent.slice(0, index).flat();
    const gone = spent[index]?.filter((effect) => earlier.includes(effect)) ?? [];
    const modifiers = roll.modifiers.filter(
      ({ label }) => !gone.some(({ name }) => name === label),
    );
    return { ...roll, modifiers };
  });
  return { ...question, rolls };
}

export function spendingBonuses(world: World, rolls: readonly Roll[]): Consequence[] {
  return rolls
    .flatMap((roll) => spentOn(world, roll))
    .flatMap(({ id, name }): Consequence[] => [
      { type: 'endEffect', effectId: id },
      logLine(`${name} is used up.`),
    ]);
}
