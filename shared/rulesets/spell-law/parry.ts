import { z } from 'zod';
import type { Roll } from '../../dice/roll';
import { opponentOptions } from '../../engine/offer';
import { choiceQuestion, chosenIds, CONFIRM, rollQuestion } from '../../engine/questions';
import { defineStep } from '../../engine/step';
import type { Step, World } from '../../engine/world';
import { form, one } from '../../forms/form';
import { impose, say, type Consequence, type Reply } from '../../model/consequence';
import { placeOf } from '../../tracker/order';
import { casterContext } from './attempt';
import { parryRoll } from './checks';
import { flightSchema, type Flight } from './flight';
import { critical } from './injuries';
import { skillRoller } from './rollers';
import { detailsOf, parentsOf, realmOf, regainPp, statsOf } from './sheet';
import { forThisRound } from './timers';

const passageSchema = z.object({
  flight: flightSchema,
  /** Targets that have had their chance to parry. The last is the one being asked. */
  askedIds: z.array(z.string()),
});
type Passage = z.infer<typeof passageSchema>;

/** Someone who waits, or has an action readied, has had a turn but not yet used it. */
function hasActed(world: World, id: string): boolean {
  if (!world.isFighting) return false;
  const { round } = world.encounter;
  const { spentRound, delaying, readied } = placeOf(world, id);
  const hasUsedTurn = spentRound === round && !delaying && readied === null;
  return hasUsedTurn || casterContext(world, id).castRound === round;
}

function canParry(world: World, id: string): boolean {
  return (
    statsOf(world, id).channeling !== null &&
    !hasActed(world, id) &&
    !world.incapacity(id) &&
    !world.duelOf(id)
  );
}

function spendTheRound(world: World, id: string): Consequence[] {
  if (!world.isFighting) return [];
  const triggerId = world.encounter.activeId ?? id;
  return [
    impose({ ...forThisRound(world, 'Parrying'), conditions: ['parrying'] }, [id]),
    ...(placeOf(world, id).readied === null
      ? []
      : [{ type: 'takeReadied', id, triggerId } as const]),
  ];
}

function absorbedText(gained: number, level: number): string {
  if (gained === level) return ` and its ${level} PP`;
  return gained > 0 ? ` and ${gained} of its ${level} PP` : ', but has no room for its PP';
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
    const heading = {
      title: `${world.name(id)} can parry ${spell.name}`,
      rule: 'parry',
      cancelLabel: 'No parry',
    };
    const pending = world.ruleset.pendingSpell(world, id);
    const options = [
      {
        id: 'parry',
        label: 'Parry',
        detail: `It takes their round${pending ? `, and drops ${pending.name}` : ''}`,
      },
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
      const cost = spendTheRound(world, id);
      const turnedAway = goOn.later(retargeted(passage, []));
      switch (outcome) {
        case 'redirect': {
          const target = one('New target', [
            ...opponentOptions(world, id),
            { id: '', label: 'Nobody' },
          ]);
          const question = choiceQuestion(
            { title: `Where does ${name} go?`, rule: 'parry', cancelLabel: 'Send it nowhere' },
            CONFIRM,
            form({ target }),
          );
          return [line(`turns ${name} on another`), ...cost, takeRedirect.after(question, passage)];
        }
        case 'absorb': {
          const { gained, refill } = regainPp(world, id, level);
          return [
            line(`drinks in ${name}${absorbedText(gained, level)}`),
            ...cost,
            refill,
            turnedAway,
          ];
        }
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
      const heading = {
        title: `Parrying ${passage.flight.spell.name}`,
        rule: 'parry',
        cancelLabel: 'No parry',
      };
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
