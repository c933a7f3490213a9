import { form, whole } from '../../../kernel/forms/form';
import { type Consequence, count, countOnHealth, logLine } from '../../../kernel/model/consequence';
import type { Fact } from '../../../kernel/model/fact';
import { deferred, type Offer, offerWith } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { HOUR } from '../../../kernel/text';
import { REGENERATION_STOPPED } from '../sheet/dying';
import { mending, naturalHealing } from '../combat/upkeep';
import { SCORES } from '../sheet/conditions';
import { levelOf, profileOf } from '../sheet/nature';
import { SCORE_COUNTERS, SCORE_IDS, scoreLosses } from '../sheet/scores';

const TIRED = ['fatigued', 'exhausted'];

function isAlive(world: World, id: string): boolean {
  return profileOf(world, id).body === 'living' && world.health(id).state !== 'dead';
}

function afterANight(world: World, id: string): Consequence[] {
  const level = levelOf(world.sheet(id));
  const isHurt = world.vitals(id).hp < world.sheet(id).maxHp;
  const damaged = SCORE_IDS.filter((score) => world.counter(id, SCORE_COUNTERS.damaged(score)) > 0);
  const weariness = world
    .effectsOn(id)
    .filter(
      ({ conditions, end, spell }) =>
        end.kind === 'manual' && !spell && conditions.some((each) => TIRED.includes(each)),
    );
  return [
    ...(isHurt && level === null
      ? [
          logLine(
            `Left to you: ${world.name(id)} heals 1 hit point a level, and the sheet has no level.`,
            'danger',
          ),
        ]
      : []),
    ...(isHurt ? naturalHealing(world, id, level, 'a night’s rest') : []),
    ...damaged.flatMap((score) => [
      logLine(`${world.name(id)} recovers 1 ${SCORES[score]}.`),
      countOnHealth(id, SCORE_COUNTERS.damaged(score), -1),
    ]),
    ...weariness.flatMap(({ id: effectId, name }): Consequence[] => [
      logLine(`${name} ends on ${world.name(id)}.`),
      { type: 'endEffect', effectId, bearerIds: [id] },
    ]),
  ];
}

function asTimePasses(world: World, id: string, seconds: number): Consequence[] {
  const hours = Math.floor(world.clock / HOUR) - Math.floor((world.clock - seconds) / HOUR);
  const eased = Math.min(world.vitals(id).nonlethal, hours * (levelOf(world.sheet(id)) ?? 1));
  return [
    ...(eased > 0 && isAlive(world, id) ? [{ type: 'ease', id, nonlethal: eased } as const] : []),
    count(id, REGENERATION_STOPPED, -world.counter(id, REGENERATION_STOPPED)),
    ...mending(world, id, Math.floor(seconds / world.ruleset.secondsPerRound)),
  ];
}

/** What rest and time heal. */
export function recoveryReactions(world: World, fact: Fact): Consequence[] {
  if (fact.type === 'timePassed')
    return world.health(fact.id).state === 'dead' ? [] : asTimePasses(world, fact.id, fact.seconds);
  return fact.type === 'rested' && isAlive(world, fact.id) ? afterANight(world, fact.id) : [];
}

export function scoreLossOffer(world: World, id: string): Offer {
  const counters = SCORE_IDS.flatMap((score) => [
    { counter: SCORE_COUNTERS.damaged(score), label: `${SCORES[score]} damage` },
    { counter: SCORE_COUNTERS.drained(score), label: `${SCORES[score]} drain` },
  ]);
  const heading = {
    id: 'ability-damage',
    label: 'Ability damage',
    detail: 'Sets the damage and drain on each score',
  } as const;
  return deferred(
    { ...heading, kind: scoreLosses(world, id).length > 0 ? 'other' : 'rare' },
    () => {
      const inputs = form(
        Object.fromEntries(
          counters.map(({ counter, label }) => [
            counter,
            whole(label, world.counter(id, counter), [0, 999]),
          ]),
        ),
      );
      return offerWith(heading, inputs, (values) =>
        counters.flatMap(({ counter, label }) => {
          const by = Number(values[counter]) - world.counter(id, counter);
          return by === 0
            ? []
            : [
                logLine(`${world.name(id)}: ${label} ${values[counter]}.`),
                countOnHealth(id, counter, by),
              ];
        }),
      );
    },
  );
}
