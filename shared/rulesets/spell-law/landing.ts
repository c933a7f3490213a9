import { z } from 'zod';
import { PASS, passed } from '../../dice/roll';
import { opponentOptions } from '../../engine/offer';
import { choiceQuestion, chosenIds, CONFIRM, rollQuestion } from '../../engine/questions';
import { defineStep, type TypedStep } from '../../engine/step';
import type { World } from '../../engine/world';
import { valuesSchema } from '../../forms/field';
import { form, one, whole } from '../../forms/form';
import { say, type Consequence } from '../../model/consequence';
import { lasting } from '../../tracker/effect-form';
import { amountOf, deliver } from '../../tracker/payload';
import { actsOnTargets } from '../../tracker/targets';
import { formulaIn, spellEffect, timerOnCaster } from '../../tracker/spell-parts';
import { resistanceRoll } from './checks';
import { flightSchema, type Flight } from './flight';
import { injure, LOOK_IT_UP, resultForm } from './injuries';
import { ignites, mediumForm, stoppedBy, wallModifier } from './media';
import { quicknessAgainst } from './modifiers';
import { parrying } from './parry';
import { resistanceRoller } from './rollers';
import { detailsOf, statsOf } from './sheet';
import { stunsOfSpell } from './stun';

// A spell that has gone off: through what lies between, past any parry, against resistance, home.

function takeEffect(
  world: World,
  { casterId, spell, targetIds, extraLevels }: Flight,
): Consequence[] {
  const { amount, amountKind, length, unit, perLevel, condition, bonuses } = detailsOf(spell);
  const { level } = statsOf(world, casterId);
  const duration =
    length === null ? null : lasting(length * (perLevel ? level + extraLevels : 1), unit);
  const source = { id: casterId, casterLevel: level };
  if (targetIds.length === 0) return timerOnCaster(spell, source, duration);
  const effect = spellEffect(spell, source, { condition, bonuses, duration });
  const stuns = effect && stunsOfSpell(effect, targetIds);
  const formula = formulaIn(amount);
  return [
    deliver.later({
      sourceId: casterId,
      cause: spell.name,
      targets: targetIds.map((id) => ({ id, share: 'full' })),
      ...(formula && { amount: amountOf(amountKind, formula) }),
      ...(effect && !stuns && { effect }),
    }),
    ...(stuns ?? []),
  ];
}

const takeResistance = defineStep(
  'law.takeResistance',
  flightSchema,
  (world, flight, { rolls }) => {
    const lines = rolls.map((rolled) =>
      say(
        `${rolled.label} ${passed(rolled) ? 'resists' : 'is affected by'} ${flight.spell.name}.`,
        'plain',
        [rolled],
      ),
    );
    const targetIds = flight.targetIds.filter((_, index) => rolls[index]?.outcome !== PASS);
    return targetIds.length > 0
      ? [...lines, ...takeEffect(world, { ...flight, targetIds })]
      : lines;
  },
);

const takeAttackModifier = defineStep(
  'law.takeAttackModifier',
  flightSchema,
  (world, flight, { values }) => {
    const { level } = statsOf(world, flight.casterId);
    const rolls = flight.targetIds.map((id) =>
      resistanceRoll(
        resistanceRoller(world, id, Number(values.modifier)),
        level,
        statsOf(world, id).level,
      ),
    );
    const heading = {
      title: `Resisting ${flight.spell.name}`,
      rule: 'resistance',
      cancelLabel: 'Let them resist',
    };
    return [takeResistance.after(rollQuestion(heading, ...rolls), flight)];
  },
);

function attackText(world: World, { spell, total }: Flight, targetId?: string): string {
  return total === null
    ? 'attack'
    : `attack of ${total - quicknessAgainst(world, spell, targetId)}`;
}

/** An elemental attack, read off its table for one target after another. */
const volleySchema = z.object({
  flight: flightSchema,
  /** The first is the one being asked about. */
  awaitingIds: z.array(z.string()),
  struckIds: z.array(z.string()),
});
type Volley = z.infer<typeof volleySchema>;

const HIT = 'hit';

const attackNext: TypedStep<Volley, World> = defineStep(
  'law.attackNext',
  volleySchema,
  (world, volley) => {
    const { flight, awaitingIds, struckIds } = volley;
    const { spell } = flight;
    const [id] = awaitingIds;
    if (!id)
      return struckIds.length > 0 ? takeEffect(world, { ...flight, targetIds: struckIds }) : [];
    const heading = {
      title: `${spell.name}: ${attackText(world, flight, id)} on ${world.name(id)}`,
      rule: 'tables',
      hint: actsOnTargets(detailsOf(spell))
        ? `${LOOK_IT_UP}. A hit adds what the spell itself does`
        : LOOK_IT_UP,
      cancelLabel: 'Spare them',
    };
    const options = [
      { id: HIT, label: 'Hit' },
      { id: 'miss', label: 'Miss' },
    ];
    return [takeAttackResult.after(choiceQuestion(heading, options, resultForm), volley)];
  },
);

function passOn(volley: Volley, ...struckIds: string[]): Consequence {
  return attackNext.later({
    ...volley,
    awaitingIds: volley.awaitingIds.slice(1),
    struckIds: [...volley.struckIds, ...struckIds],
  });
}

const takeAttackResult = defineStep(
  'law.takeAttackResult',
  volleySchema,
  (world, volley, { outcome, values }) => {
    const [id = ''] = volley.awaitingIds;
    const { name } = volley.flight.spell;
    return outcome === HIT
      ? [...injure(world, id, name, values), passOn(volley, id)]
      : [say(`${name} misses ${world.name(id)}.`), passOn(volley)];
  },
  (_world, volley) => [passOn(volley)],
);

function strike(world: World, flight: Flight): Consequence[] {
  const { spell, targetIds } = flight;
  const { kind } = detailsOf(spell);
  if (kind === 'utility' || targetIds.length === 0) return takeEffect(world, flight);
  if (kind === 'elemental')
    return [attackNext.later({ flight, awaitingIds: targetIds, struckIds: [] })];
  const heading = {
    title: `A base ${attackText(world, flight)}`,
    rule: 'resistance',
    hint: 'Read the base attack table',
    cancelLabel: 'Let the spell fail',
  };
  const inputs = form({ modifier: whole('Resistance modifier', 0, [-300, 300]) });
  return [takeAttackModifier.after(choiceQuestion(heading, CONFIRM, inputs), flight)];
}

const { approach, steps: parrySteps, parryOnOffer } = parrying(strike);
export { parryOnOffer };

const journeySchema = z.object({ flight: flightSchema, media: z.array(valuesSchema) });
type Journey = z.infer<typeof journeySchema>;

const takeWall = defineStep(
  'law.takeWall',
  journeySchema,
  (_world, journey, { outcome, rolls }) => {
    const isThrough = outcome === PASS;
    const line = say(
      `${journey.flight.spell.name} ${isThrough ? 'passes' : 'is stopped by'} the wall.`,
      'plain',
      rolls,
    );
    return isThrough ? [line, travel.later(journey)] : [line];
  },
  (_world, journey) => [travel.later(journey)],
);

const takeBystander = defineStep('law.takeBystander', flightSchema, (world, flight, { values }) => {
  const targetIds = chosenIds(values.struck);
  return targetIds.length > 0 ? approach(world, { ...flight, targetIds }) : [];
});

function askWhoIsInTheWay(world: World, flight: Flight): Consequence {
  const others = opponentOptions(world, flight.casterId).filter(
    ({ id }) => !flight.targetIds.includes(id),
  );
  const struck = one('In the way', [...others, { id: '', label: 'Someone outside the fight' }]);
  const heading = {
    title: `Whom does ${flight.spell.name} strike?`,
    rule: 'media',
    cancelLabel: 'Let it strike nobody',
  };
  return takeBystander.after(choiceQuestion(heading, CONFIRM, form({ struck })), flight);
}

/** Meets the nearest medium, and goes on with the rest. */
export const travel: TypedStep<Journey, World> = defineStep(
  'law.travel',
  journeySchema,
  (world, { flight, media: [nearest, ...media] }) => {
    if (!nearest) return approach(world, flight);
    const { spell, casterId } = flight;
    const medium = mediumForm.read(nearest);
    const fate = stoppedBy(spell, medium);
    const { kind, element } = detailsOf(spell);
    const strikesCreature = kind === 'elemental' && medium.medium === 'creature';
    if (fate)
      return [
        say(`${spell.name} ${fate}.`),
        ...(strikesCreature ? [askWhoIsInTheWay(world, flight)] : []),
      ];
    if (kind === 'elemental' && medium.medium === 'wall') {
      const roller = {
        rollerId: casterId,
        label: spell.name,
        modifiers: [wallModifier(element, medium.element)],
      };
      const heading = {
        title: 'Through an elemental wall',
        rule: 'media',
        cancelLabel: 'Let it pass',
      };
      return [
        takeWall.after(rollQuestion(heading, resistanceRoll(roller, medium.level, spell.level)), {
          flight,
          media,
        }),
      ];
    }
    const fire = ignites(spell, medium)
      ? [say(`${spell.name} ignites the ${medium.medium}!`, 'danger')]
      : [];
    return [...fire, travel.later({ flight, media })];
  },
);

export const landingSteps = [
  travel,
  takeWall,
  takeBystander,
  ...parrySteps,
  attackNext,
  takeAttackResult,
  takeAttackModifier,
  takeResistance,
];
