import { expect, test } from 'vitest';
import { offersFor } from '../../../../shared/app/offers';
import { Arena, arena } from '../../../support/combat';
import { valuesFrom } from '../../../support/imports';
import { hasPsrd, PSRD_ABSENT, psrdFile } from '../../importers/psrd-reference';

const ONE_IN = 9;
const MOST_QUESTIONS = 60;

/** The same dice on every run. */
function seededDice(seed) {
  return (sides) => 1 + ((seed = (seed * 48_271) % 2_147_483_647) % sides);
}

function answerAll(table) {
  for (let asked = 0; table.question && asked < MOST_QUESTIONS; asked += 1) {
    const [option] = table.question.options ?? [];
    table.answer(option && !table.question.rolls?.length ? { choice: option.id } : {});
  }
  expect(table.question).toBeNull();
}

function playsEverything(values, seed) {
  const table = new Arena('edrilia', seededDice(seed));
  table.run({ type: 'addCombatants', values });
  table.add('Target', { side: 'party', maxHp: 900, ac: 12, cmd: '12', characterLevel: 5 });
  table.start({ [values.name]: 20, Target: 1 });
  answerAll(table);
  const [id, target, start] = [table.id(values.name), table.id('Target'), table.state];
  for (const offer of offersFor(table.world, id).filter((each) =>
    /^(attack|ability)\//.test(each.id),
  )) {
    const keys = offer.form.fields.map(({ key }) => key);
    const aim = {
      ...(keys.includes('target') && { target }),
      ...(keys.includes('targets') && { targets: [target] }),
    };
    table.state = start;
    offer.preview?.(aim);
    table.run({ type: 'act', id, offerId: offer.id, values: aim });
    answerAll(table);
  }
  expect(table.log.join('\n')).not.toMatch(/undefined|NaN|\bnull\b|\[object/);
}

test('a sample of PSRD’s creatures play every attack and ability to its end', ({ skip }) => {
  skip(!hasPsrd, PSRD_ABSENT);
  const sample = ['bestiary', 'npc-codex']
    .flatMap(psrdFile)
    .filter((_, index) => index % ONE_IN === 0);
  const creatures = valuesFrom(JSON.stringify(sample));
  expect(creatures.length).toBeGreaterThan(50);
  for (const [index, values] of creatures.entries()) playsEverything(values, index + 1);
}, 60_000);

test.for([
  ['Devil, Barbed', '1d8+6'],
  ['Demon, Balor', '1d6'],
  ['Yeti', '1d6'],
  ['Demon, Babau', 'Reflex save against Protective Slime'],
  ['Remorhaz', 'Left to you'],
])('an imported %s answers a claw with %s', ([name, answer], { skip }) => {
  skip(!hasPsrd, PSRD_ABSENT);
  const record = psrdFile('bestiary').find((each) => each.name === name);
  const [{ abilities }] = valuesFrom(JSON.stringify([record]));
  const table = arena({ melee: 'claw +9 (1d6)' }, { abilities });
  table.attack('Ash', 'Claw', 'Birch');
  table.roll(15);
  table.roll(1);
  expect(table.question ? `${table.title} ${table.amounts}` : table.log.at(-1)).toContain(answer);
});
