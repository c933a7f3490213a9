import { z } from 'zod';
import { MAX_AMOUNT, sidesOf } from '../dice/notation';
import {
  grade,
  leaders,
  read,
  type Roll,
  type RollDie,
  type Rolled,
  rollsOn,
  sumOf,
  withFaces,
} from '../dice/roll';
import { valuesSchema } from '../forms/field';
import { fieldSchema, readFields } from '../forms/validate';
import { type Answer, type ChoiceQuestion, type RollQuestion, TIE } from '../model/question';
import type { OpenQuestion } from '../model/state';
import { refuse } from '../refusal';

const typedSchema = z.union([z.number(), z.string(), z.null()]);

export const rollEntrySchema = z.object({
  /** Faces from real dice. Blank ones are rolled. */
  faces: z.array(typedSchema).max(10_000).optional(),
  /** The total with its modifiers, in place of faces. */
  total: typedSchema.optional(),
  /** For a check: the outcome that the GM decides on. */
  outcome: z.string().optional(),
});
export type RollEntry = z.infer<typeof rollEntrySchema>;

/** What the GM sends in reply to a question. All of it is optional: nothing at all is "Enter". */
export const responseSchema = z.object({
  rolls: z.array(rollEntrySchema).optional(),
  /** The option taken, or the winner that the GM gives a contest to. */
  choice: z.string().optional(),
  values: valuesSchema.optional(),
  /** Lets a total be one that the dice could not show. */
  byHand: z.boolean().optional(),
});
export type Response = z.infer<typeof responseSchema>;

function numberWithin(typed: unknown, min: number, max: number, field: string): number | null {
  if (typed === undefined) return null;
  if (Number.isInteger(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
  const parsed = fieldSchema({
    kind: 'number',
    key: field,
    label: '',
    initial: null,
    min,
    max,
  }).safeParse(typed);
  if (parsed.success) return parsed.data as number | null;
  return refuse('invalid', `Type a whole number from ${min} to ${max}.`, field);
}

/** The typed faces, with a roll for each die that was left blank or that an open end calls for. */
export function facesFor(
  roll: Roll,
  typed: readonly unknown[],
  field: string,
  rollDie: RollDie,
): number[] {
  const face = (sides: number, die: number): number =>
    numberWithin(typed[die], 1, sides, `${field}.faces.${die}`) ?? rollDie(sides);
  const faces = sidesOf(roll.dice).map(face);
  while (rollsOn(roll, faces)) faces.push(face(100, faces.length));
  if (typed.length > faces.length)
    refuse('invalid', 'That is more faces than there are dice.', field);
  return faces;
}

function typedTotal(roll: Roll, entry: RollEntry, byHand: boolean, field: string): number | null {
  if (entry.total === undefined) return null;
  const sides = sidesOf(roll.dice);
  const isFree = byHand || roll.openEnded;
  const least = isFree ? -MAX_AMOUNT : read(roll, Array<number>(sides.length).fill(1)).total;
  const most = isFree ? MAX_AMOUNT : read(roll, sides).total;
  return numberWithin(entry.total, least, most, `${field}.total`);
}

/** The die behind a total is what the modifiers leave of it. One that no die shows is no natural. */
function gradedTotal(roll: Roll, total: number): Pick<Rolled, 'natural' | 'outcome'> {
  const left = total - sumOf(roll.modifiers);
  const natural = left >= 1 && left <= Math.max(0, ...sidesOf(roll.dice)) ? left : null;
  const reading = { natural: natural ?? NaN, total, twoOnes: false };
  return { natural, outcome: roll.scale ? grade(roll.scale, reading) : null };
}

export function settle(
  roll: Roll,
  entry: RollEntry,
  byHand: boolean,
  field: string,
  rollDie: RollDie,
): Rolled {
  const unrolled = { ...roll, faces: [], natural: null, total: 0, outcome: null };
  if (entry.outcome !== undefined) {
    if (!roll.scale?.outcomes.some(({ id }) => id === entry.outcome)) {
      refuse('invalid', 'That is not an outcome of this roll.', `${field}.outcome`);
    }
    return { ...unrolled, outcome: entry.outcome, byHand: true };
  }
  const total = typedTotal(roll, entry, byHand, field);
  if (total !== null)
    return { ...unrolled, total, byHand, ...(roll.scale && gradedTotal(roll, total)) };

  return withFaces(roll, facesFor(roll, entry.faces ?? [], field, rollDie));
}

function decidedContest({ rolls }: RollQuestion, choice: string): Answer {
  if (choice !== TIE && !rolls.some(({ rollerId }) => rollerId === choice)) {
    refuse('invalid', 'They have no part in this contest.', 'choice');
  }
  return { rolls: [], outcome: choice, values: {} };
}

function rollAnswer(
  question: RollQuestion,
  thrown: OpenQuestion['thrown'],
  response: Response,
  rollDie: RollDie,
): Answer {
  if (question.contest && response.choice) return decidedContest(question, response.choice);
  if ((response.rolls?.length ?? 0) > question.rolls.length) {
    refuse('invalid', 'That is more rolls than were asked for.');
  }
  const rolls = question.rolls.map((roll, index) => {
    const entry = { faces: thrown[index] ?? [], ...response.rolls?.[index] };
    return settle(roll, entry, Boolean(response.byHand), `rolls.${index}`, rollDie);
  });
  if (!question.contest) return { rolls, outcome: rolls[0]?.outcome ?? null, values: {} };
  const [leader, ...tied] = leaders(rolls, question.contest);
  return { rolls, outcome: tied.length > 0 ? TIE : (leader?.rollerId ?? TIE), values: {} };
}

function choiceAnswer({ options, fields }: ChoiceQuestion, response: Response): Answer {
  const option = options.find(({ id }) => response.choice === undefined || id === response.choice);
  if (!option) refuse('invalid', 'That is not one of the choices.', 'choice');
  const values = readFields(fields, response.values ?? {});
  return { rolls: [], outcome: option.id, values };
}

/** Checks a response against its question, rolls whatever was left blank, and grades it. */
export function answerOf(
  { question, thrown }: Pick<OpenQuestion, 'question' | 'thrown'>,
  response: Response,
  rollDie: RollDie,
): Answer {
  return question.kind === 'roll'
    ? rollAnswer(question, thrown, response, rollDie)
    : choiceAnswer(question, response);
}
