import { z } from 'zod';
import { MAX_NAME, one, text, without } from '../../kernel/forms/form';
import { questionForm } from '../../kernel/forms/question-form';
import { logLine } from '../../kernel/model/consequence';
import { type Entry, entryKey, entrySchema, keyOf, nameOf } from '../../kernel/model/entry';
import type { Answer, Question } from '../../kernel/model/question';
import { refuse } from '../../kernel/refusal';
import { required } from '../../kernel/required';
import type { Visit } from '../../kernel/rules/action-parts';
import { choiceQuestion } from '../../kernel/rules/questions';
import { boostsSchema } from '../language/boosts';
import { defineNode, type Phrase } from '../language/node-kind';
import { atLevel, quantitySchema, textAt } from '../language/quantity';
import { spanSchema } from '../language/span';
import { rolling } from './amounts';
import { barePlan, lengthRoll } from './effect-plan';
import { durationPhrases } from './effect-words';
import { LEFT_TO_YOU } from './manual';

const MOST_SUMMONED = 20;
/** Under this key, the request handlers put the library's creature that an answer names. */
export const LIBRARY_CREATURE = 'libraryCreature';

const listSchema = z.strictObject({
  count: quantitySchema,
  names: z.array(z.string().max(80)).max(60),
});
const fields = z.object({
  /** Starters by name. The first list is the spell's own, and the others bring more of something weaker. */
  lists: z.array(listSchema).min(1).max(9),
  lasts: spanSchema.nullable().default(null),
  boosts: boostsSchema,
  /** They are made, and not summoned: no spell holds them, and they leave a corpse. */
  staysForGood: z.boolean().optional(),
  /** Those that come with the game's template for their summoner. */
  templated: z.array(z.string().max(80)).max(200).optional(),
  /** What the GM has to add to some of them. */
  caveat: z
    .strictObject({ names: z.array(z.string().max(80)).max(200), text: z.string().max(300) })
    .nullable()
    .default(null),
});
type Fields = z.infer<typeof fields>;

const chosenSchema = z.object({ creature: entrySchema, list: z.int() });
const ANOTHER = 'another';

const choiceForm = questionForm({
  name: text('Any creature of the library', { maxLength: MAX_NAME }),
  several: one<string>('Or several weaker ones', []),
});

function asking({ lists }: Fields, { origin }: Visit): Question {
  const [own, ...weaker] = lists;
  const several = weaker.flatMap(({ count, names }, index) =>
    names.map((name) => ({
      id: `${index + 1}/${name}`,
      label: `${textAt(count, origin.casterLevel)} × ${name}`,
    })),
  );
  const options = [
    { id: ANOTHER, label: 'Summon' },
    ...(own?.names ?? []).map((name) => ({ id: `0/${name}`, label: name })),
  ];
  const inputs = choiceForm.asked({
    several: { options: [{ id: '', label: 'No' }, ...several], initial: '' },
  });
  const heading = {
    title: `What does ${origin.name} bring?`,
    rule: 'summons',
    hint: 'Press a creature, or name another',
    cancelLabel: 'Nothing comes',
    forPlayer: { id: own ? origin.sourceId : null, fieldKeys: ['several'] },
  };
  return choiceQuestion(heading, options, without(inputs, { several: several.length === 0 }));
}

function chosenIn(
  { lists }: Fields,
  { world }: Visit,
  { outcome, values }: Answer,
): z.infer<typeof chosenSchema> {
  const { name: typed, several } = choiceForm.read(values);
  const starterNamed = (name: string): Entry | undefined =>
    world.ruleset.starters.find((entry) => entryKey(entry) === keyOf('creature', name));
  const [list = '0', name = lists[0]?.names[0] ?? ''] =
    outcome === ANOTHER
      ? typed
        ? ['0', typed]
        : several.split('/').filter(Boolean)
      : (outcome ?? '').split('/');
  const found =
    outcome === ANOTHER && typed ? entrySchema.safeParse(values[LIBRARY_CREATURE]).data : undefined;
  const creature =
    found ??
    starterNamed(name) ??
    refuse(
      'invalid',
      name ? `The library has no creature called “${name}”.` : 'Name a creature.',
      'name',
    );
  return { creature, list: Number(list) };
}

const arriving = rolling<Fields>(
  (node, { origin, memo }) => {
    const { creature, list } = chosenSchema.parse(memo);
    const count = atLevel(required(node.lists[list]).count, origin.casterLevel);
    return {
      heading: {
        title: `How many: ${nameOf(creature)}`,
        rule: 'summons',
        cancelLabel: 'Nothing comes',
      },
      rolls: [
        { rollerId: origin.sourceId, label: 'Creatures', ...count },
        lengthRoll(node, origin),
      ],
      boosts: node.boosts,
    };
  },
  (node, { world, origin, memo }, [count = 1, length = 0], rolls) => {
    const { creature } = chosenSchema.parse(memo);
    const summonerId = origin.sourceId ?? '';
    const altered =
      node.templated?.includes(nameOf(creature)) && world.isPresent(summonerId)
        ? world.ruleset.combat.templated?.(world, summonerId, creature)
        : undefined;
    const caveat = node.caveat?.names.includes(nameOf(creature))
      ? [logLine(`${LEFT_TO_YOU}${node.caveat.text}.`, 'danger')]
      : [];
    return {
      consequences: [
        ...(rolls.length > 0 ? [logLine(`${origin.name} brings ${count}.`, 'plain', rolls)] : []),
        {
          type: 'summon',
          creature: altered?.creature ?? creature,
          count: Math.max(1, Math.min(MOST_SUMMONED, count)),
          summonerId,
          plan: barePlan(node, origin, length),
          ...(node.staysForGood && { staysForGood: true }),
        },
        ...(altered ? [logLine(altered.text)] : []),
        ...caveat,
      ],
    };
  },
);

/** Brings creatures that fight for the caster, and leave when the spell ends. */
export const summon = defineNode('summon', fields.shape, {
  run: (node, visit) =>
    visit.memo === null
      ? { question: asking(node, visit) }
      : { ...arriving.run(node, visit), memo: visit.memo },
  answer: (node, visit, answer) =>
    visit.memo === null
      ? { repeats: true, memo: chosenIn(node, visit, answer) }
      : arriving.answer(node, visit, answer),
  words: ({ lists, lasts, caveat }, reading) => [
    { topic: 'effect', label: 'Effect', text: 'summons a creature' },
    ...durationPhrases(lasts, reading),
    ...lists
      .slice(0, 1)
      .filter(({ names }) => names.length > 0)
      .map(({ names }): Phrase => ({ topic: 'note', label: 'Its list', text: names.join(', ') })),
    ...(caveat ? [{ topic: 'note', label: 'Left to the GM', text: caveat.text } as const] : []),
  ],
  findings: ({ lasts }) => (lasts ? [{ is: 'duration', span: lasts }] : []),
  applies: () => true,
});
