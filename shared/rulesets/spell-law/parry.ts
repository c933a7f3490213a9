import { z } from 'zod';
import type { Roll } from '../../dice/roll';
import { opponentOptions } from '../../engine/offer';
import { choiceQuestion, chosenIds, CONFIRM, rollQuestion } from '../../engine/questions';
import { defineStep } from '../../engine/step';
import type { Step, World } from '../../engine/world';
import { form, one } from '../../forms/form';
import { count, impose, say, type Consequence, type Reply } from '../../model/consequence';
import { hasComeUp } from '../../tracker/order';
import { casterContext } from './attempt';
import { parryRoll } from './checks';
import { flightSchema, type Flight } from './flight';
import { critical, forTurns } from './injuries';
import { skillRoller } from './rollers';
import { COUNTERS, detailsOf, parentsOf, realmOf, statsOf } from './sheet';

const passageSchema = z.object({
  flight: flightSchema,
  /** Targets that have had their chance to parry. The last is the one being asked. */
  askedIds: z.array(z.string()),
});
type Passage = z.infer<typeof passageSchema>;

function canParry(world: World, id: string): boolean {
  const hasActed =
    hasComeUp(world, id) ||
    (world.isFighting && casterContext(world, id).castRound === world.encounter.round);
  return (
    statsOf(world, id).channeling !== null &&
    !hasActed &&
    !world.incapacity(id) &&
    !world.duelOf(id)
  );
}

function parrierIn({ askedIds }: Passage): string {
  return askedIds.at(-1) ?? '';
}

function rollToParry(world: World, passage: Passage): Roll {
  const id = parrierIn(passage);
  const { casterId, spell } = passage.flight;
  const { channeling, realm } = statsOf(world, id);
  const isForeign = !parentsOf(realm).includes(realmOf(world, casterId, spell));
  return parryRoll(
    skillRoller(world, id, 'channeling', channeling ?? 0),
    statsOf(world, casterId).level,
    isForeign,
  );
}

function retargeted(passage: Passage, instead: string[]): Passage {
  const others = passage.flight.targetIds.filter((id) => id !== parrierIn(passage));
  return {
    ...passage,
    flight: { ...passage.flight, targetIds: [...new Set([...others, ...instead])] },
  };
}

/** Offers each target its parry, and hands whoever is still a target to `strike`. */
export function parrying(strike: (world: World, flight: Flight) => Consequence[]): {
  approach: (world: World, flight: Flight) => Consequence[];
  steps: Step[];
  /** The roll that a parry would take, while the choice is open. */
  parryOnOffer: (world: World, reply: Reply) => Roll | null;
} {
  const offerNext = (world: World, { flight, askedIds }: Passage): Consequence[] => {
    const { spell, casterId, targetIds } = flight;
    if (askedIds.length > 0 && targetIds.length === 0) return [];
    const isAttack = detailsOf(spell).kind !== 'utility';
    const id = targetIds.find(
      (other) =>
        isAttack && other !== casterId && !askedIds.includes(other) && canParry(world, other),
    );
    if (!id) return strike(world, flight);
    const heading = { title: `${world.name(id)} can parry ${spell.name}`, rule: 'parry' };
    const options = [
      { id: 'parry', label: 'Parry', detail: 'It takes their round' },
      { id: 'stand', label: 'Let it come' },
    ];
    return [
      takeChoice.after(choiceQuestion(heading, options), { flight, askedIds: [...askedIds, id] }),
    ];
  };
  const goOn = defineStep('law.offerParry', passageSchema, offerNext);

  const takeRedirect = defineStep(
    'law.takeRedirect',
    passageSchema,
    (world, passage, { values }) => offerNext(world, retargeted(passage, chosenIds(values.target))),
    (world, passage) => offerNext(world, retargeted(passage, [])),
  );

  const takeParry = defineStep(
    'law.takeParry',
    passageSchema,
    (world, passage, { outcome, rolls }) => {
      const id = parrierIn(passage);
      const { name, level } = passage.flight.spell;
      const line = (deed: string): Consequence => say(`${world.name(id)} ${deed}.`, 'magic', rolls);
      const spent: Consequence = impose(
        { ...forTurns(id, 'Parrying', 1), conditions: ['parrying'] },
        [id],
      );
      const cost = world.isFighting ? [spent] : [];
      const turnedAway = goOn.later(retargeted(passage, []));
      switch (outcome) {
        case 'redirect': {
          const target = one('New target', [
            ...opponentOptions(world, id),
            { id: '', label: 'Nobody' },
          ]);
          const question = choiceQuestion(
            { title: `Where does ${name} go?`, rule: 'parry' },
            CONFIRM,
            form({ target }),
          );
          return [line(`turns ${name} on another`), ...cost, takeRedirect.after(question, passage)];
        }
        case 'absorb':
          return [
            line(`drinks in ${name} and its ${level} PP`),
            ...cost,
            count(id, COUNTERS.spent, -level),
            turnedAway,
          ];
        case 'deflect':
          return [line(`channels ${name} harmlessly away`), ...cost, turnedAway];
        default:
          return [
            line(`fails to parry ${name}`),
            ...cost,
            ...(outcome === 'fail' ? [] : critical(world, id, 'C stun')),
            goOn.later(passage),
          ];
      }
    },
    offerNext,
  );

  const takeChoice = defineStep(
    'law.takeParryChoice',
    passageSchema,
    (world, passage, { outcome }): Consequence[] => {
      if (outcome !== 'parry') return offerNext(world, passage);
      const heading = { title: `Parrying ${passage.flight.spell.name}`, rule: 'parry' };
      return [takeParry.after(rollQuestion(heading, rollToParry(world, passage)), passage)];
    },
    offerNext,
  );

  return {
    approach: (world, flight) => offerNext(world, { flight, askedIds: [] }),
    steps: [goOn, takeChoice, takeParry, takeRedirect],
    parryOnOffer(world, reply) {
      const passage = takeChoice.waitingIn(reply);
      return passage && rollToParry(world, passage);
    },
  };
}
