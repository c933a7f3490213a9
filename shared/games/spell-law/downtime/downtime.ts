import { z } from 'zod';
import { penalty } from '../../../actions/numbers/bonuses';
import { rollerWith } from '../../../actions/numbers/number-of';
import { lift, marked } from '../../../features/effects/marks';
import { d } from '../../../kernel/dice/notation';
import { form, whole } from '../../../kernel/forms/form';
import { count, impose, logLine, wait, type Consequence } from '../../../kernel/model/consequence';
import { plainEffect } from '../../../kernel/model/effect';
import { inDowntime, offer, offerWith, type Offer } from '../../../kernel/rules/offer';
import { rollQuestion } from '../../../kernel/rules/questions';
import { defineStep, type TypedStep } from '../../../kernel/rules/step';
import { rowOf } from '../../../kernel/rules/tables';
import type { World } from '../../../kernel/rules/world';
import { counted, DAY, HOUR } from '../../../kernel/text';
import { MEDITATION_ROWS, meditationRoll } from '../sheet/checks';
import { NUMBERS } from '../sheet/numbers';
import { settingsOf } from '../sheet/settings';
import { COUNTERS, MARKS, ppLeft, regainPp, statsOf } from '../sheet/sheet';

const MONTH = 30 * DAY;
const TROUBLED = 'law.troubledMind';

/** Fractions of a point are carried, in parts of one full sleep's hours. */
export function sleep(world: World, id: string, hours: number): Consequence[] {
  const { sleepHours } = settingsOf(world);
  const { pp } = statsOf(world, id);
  const carried = world.counter(id, COUNTERS.carried);
  const parts = carried + hours * pp;
  const { gained, refill } = regainPp(world, id, Math.floor(parts / sleepHours));
  const left = ppLeft(world, id) + gained === pp ? 0 : parts % sleepHours;
  return [
    ...(gained > 0 ? [logLine(`${world.name(id)} regains ${gained} PP.`)] : []),
    refill,
    count(id, COUNTERS.carried, left - carried),
  ];
}

const sittingSchema = z.object({ id: z.string(), hoursLeft: z.int() });
type Sitting = z.infer<typeof sittingSchema>;

const meditate: TypedStep<Sitting, World> = defineStep(
  'law.meditate',
  sittingSchema,
  (world, sitting) => {
    const { id, hoursLeft } = sitting;
    if (hoursLeft === 0) return [];
    const roll = meditationRoll(rollerWith(world, id, NUMBERS.meditation));
    const heading = {
      title: 'An hour of meditation',
      rule: 'meditation',
      hint: `${counted(hoursLeft, 'hour')} to go`,
      cancelLabel: 'Stop meditating',
    };
    return [takeMeditation.after(rollQuestion(heading, roll), sitting)];
  },
);

/**
 * Of several penalties the worst stands, and one bad hour all but ensures more. So a penalty is
 * kept only while no other is both as bad and as long.
 */
function troubleMind(world: World, id: string, size: number, days: number): Consequence[] {
  // It begins once the hour has passed.
  const until = world.clock + HOUR + days * DAY;
  const earlier = world.effectsOn(id).flatMap((effect) => {
    const { origin, end, bonuses, bearerIds } = effect;
    const toActions = bonuses.find(({ stat }) => stat === 'actions');
    if (origin !== TROUBLED || end.kind !== 'clock' || !toActions || bearerIds.length > 1)
      return [];
    return [{ effect, size: -toActions.value, until: end.at }];
  });
  if (earlier.some((other) => other.size >= size && other.until >= until)) return [];

  const outdone = earlier.filter((other) => other.size <= size && other.until <= until);
  const plan = {
    ...plainEffect('Troubled mind', { kind: 'seconds', seconds: days * DAY }),
    origin: TROUBLED,
    bonuses: [...penalty(size, 'actions'), ...penalty(100, 'meditation')],
  };
  return [...lift(outdone.map(({ effect }) => effect)), impose(plan, [id])];
}

const takeMeditation = defineStep(
  'law.takeMeditation',
  sittingSchema,
  (world, { id, hoursLeft }, { outcome, rolls }) => {
    const { hours, days, penalty: size } = rowOf(MEDITATION_ROWS, outcome);
    const worth =
      hours > 0
        ? `is worth ${counted(hours, 'hour')} of sleep`
        : size > 0
          ? 'goes badly wrong'
          : 'brings nothing';
    return [
      logLine(`${world.name(id)}’s meditation ${worth}.`, size > 0 ? 'danger' : 'plain', rolls),
      wait(HOUR),
      ...(size > 0 ? troubleMind(world, id, size, days) : sleep(world, id, hours)),
      meditate.later({ id, hoursLeft: hoursLeft - 1 }),
    ];
  },
);

const takeTherapy = defineStep(
  'law.takeTherapy',
  z.object({ id: z.string(), effectId: z.string() }),
  (world, { id, effectId }, { rolls }) => {
    const months = Math.max(0, rolls[0]?.total ?? 0);
    const text = `${counted(months, 'month')} of therapy cure ${world.name(id)}’s phobia.`;
    return [logLine(text, 'plain', rolls), wait(months * MONTH), { type: 'endEffect', effectId }];
  },
);

export const downtimeSteps = [meditate, takeMeditation, takeTherapy];

function recoveryOffers(world: World, id: string): Offer[] {
  const inputs = form({ hours: whole('Hours', 1, [1, 24]) });
  const heading = inDowntime(world, id);
  return [
    offerWith(
      { ...heading, id: 'meditate', label: 'Meditate', detail: 'A roll for each hour' },
      inputs,
      ({ hours }) => [meditate.later({ id, hoursLeft: hours })],
    ),
    offerWith(
      { ...heading, id: 'sleep', label: 'Sleep', detail: 'For less than a full rest' },
      inputs,
      ({ hours }) => [
        logLine(`${world.name(id)} sleeps for ${counted(hours, 'hour')}.`),
        wait(hours * HOUR),
        ...sleep(world, id, hours),
      ],
    ),
  ];
}

export function downtimeOffers(world: World, id: string): Offer[] {
  const heading = inDowntime(world, id);
  const penances = marked(world, id, MARKS.penance).map((debt) =>
    offer({ ...heading, id: `atone-${debt.id}`, label: 'Do penance', detail: debt.name }, () => [
      logLine(`${world.name(id)} does penance, and is heard again.`, 'magic'),
      wait(Number(debt.marks?.[MARKS.penance]) * HOUR),
      ...lift([debt]),
    ]),
  );
  const therapies = marked(world, id, MARKS.phobia).map(({ id: effectId, name }) =>
    offer(
      {
        ...heading,
        id: `therapy-${effectId}`,
        label: 'Have therapy',
        detail: `${name}; 2 to 5 months`,
      },
      () => {
        const roll = {
          rollerId: id,
          label: 'Months',
          dice: d(4),
          modifiers: [{ label: '', value: 1 }],
        };
        return [
          takeTherapy.after(
            rollQuestion({ title: 'Therapy', rule: 'lasting', cancelLabel: 'Go without' }, roll),
            {
              id,
              effectId,
            },
          ),
        ];
      },
    ),
  );
  return [
    ...(statsOf(world, id).pp > 0 ? recoveryOffers(world, id) : []),
    ...penances,
    ...therapies,
  ];
}
