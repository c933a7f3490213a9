import { z } from 'zod';
import { BLEEDING, ongoing, typedAmountNode } from '../../../features/effects/ongoing';
import type { Values } from '../../../kernel/forms/field';
import { form, labelled, whole } from '../../../kernel/forms/form';
import {
  type Consequence,
  CONTINUOUS,
  count,
  damage,
  impose,
  logLine,
} from '../../../kernel/model/consequence';
import { plainEffect } from '../../../kernel/model/effect';
import type { Verdict } from '../../../kernel/model/progress';
import { HIT, MISS } from '../../../kernel/rules/combat';
import { choiceQuestion, CONFIRM } from '../../../kernel/rules/questions';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { capitalised, counted } from '../../../kernel/text';
import { type AttackTable, isHit, lookUp } from '../sheet/attack-table';
import { COUNTERS, statsOf } from '../sheet/sheet';
import { stun } from './stun';

/** The attack and critical tables are the publisher's, so the GM reads the book and types what it says. */
export const resultForm = form({
  hits: whole('Hits', 0, [0, 9999]),
  stun: whole('Rounds of stun', 0, [0, 99]),
  bleeding: whole('Hits a round', 0, [0, 99]),
  penalty: whole('Injury penalty', 0, [0, 300]),
});

export const LOOK_IT_UP = 'Look it up, and type the result';

function bleeding(id: string, hits: number): Consequence {
  const loss = typedAmountNode(
    'damage',
    [{ formula: { dice: [], bonus: hits }, words: [] }],
    [CONTINUOUS],
  );
  const wound = {
    ...plainEffect(`Bleeding ${hits}`, { kind: 'manual' }),
    conditions: [BLEEDING.id],
  };
  return impose(ongoing(wound, 'turnStarted', [loss]), [id]);
}

export function injure(world: World, id: string, cause: string, typed: Values): Consequence[] {
  const result = resultForm.read(typed);
  return [
    ...(result.hits > 0 ? [damage(id, result.hits, cause)] : []),
    ...(result.penalty > 0
      ? [logLine(`${world.name(id)} is at a further −${result.penalty} from ${cause}.`, 'danger')]
      : []),
    count(id, COUNTERS.injury, result.penalty),
    ...(result.bleeding > 0 ? [bleeding(id, result.bleeding)] : []),
    ...stun(id, result.stun),
  ];
}

/** A hit that the GM has typed in. One with every box at zero would otherwise leave no line. */
export function typedHit(world: World, id: string, cause: string, typed: Values): Consequence[] {
  return Object.values(resultForm.read(typed)).some((amount) => amount > 0)
    ? injure(world, id, cause, typed)
    : [logLine(`${capitalised(cause)} hits ${world.name(id)}, with nothing from the table.`)];
}

export const takeTableResult = defineStep(
  'law.takeTableResult',
  z.object({ id: z.string(), cause: z.string() }),
  (world, { id, cause }, { values }) => injure(world, id, cause, values),
);

export function critical(world: World, id: string, name: string): Consequence[] {
  const heading = {
    title: `${name} critical on ${world.name(id)}`,
    rule: 'tables',
    hint: LOOK_IT_UP,
    cancelLabel: 'Waive the critical',
  };
  const question = choiceQuestion(heading, CONFIRM, resultForm);
  return [takeTableResult.after(question, { id, cause: 'the critical' })];
}

/** An attack's total on its way to a table. */
export interface Lookup {
  id: string;
  cause: string;
  /** Null if the roll was decided by hand. */
  total: number | null;
  table: AttackTable | undefined;
}

export const HIT_OR_MISS = labelled({ [HIT]: 'Hit', [MISS]: 'Miss' });

/** What an imported table makes of an attack, or else a hint that says why the GM has to read it. */
export function lookedUp(
  world: World,
  { id, cause, total, table }: Lookup,
): Required<Pick<Verdict, 'outcome' | 'consequences'>> | string {
  const { armourType } = statsOf(world, id);
  if (!table || total === null)
    return armourType === null
      ? LOOK_IT_UP
      : `Look it up against armour type ${armourType}, and type the result`;
  if (armourType === null)
    return `${LOOK_IT_UP}. With an armour type on ${world.name(id)}’s sheet, the ${table.name} table would do it`;
  const result = lookUp(table, total, armourType);
  const words = [
    result.hits > 0 && counted(result.hits, 'hit'),
    result.critical && `a critical ${result.critical}`,
  ]
    .filter(Boolean)
    .join(' and ');
  return {
    outcome: isHit(result) ? HIT : MISS,
    consequences: [
      logLine(
        `${total} on the ${table.name} table against armour type ${armourType}: ${words || 'a miss'}.`,
      ),
      ...injure(world, id, cause, { hits: result.hits }),
      ...(result.critical ? critical(world, id, result.critical) : []),
    ],
  };
}
