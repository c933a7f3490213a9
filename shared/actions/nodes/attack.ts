import { z } from 'zod';
import { passed, type Roll, type Rolled } from '../../kernel/dice/roll';
import type { Json } from '../../kernel/forms/field';
import type { Origin, Performance } from '../../kernel/model/action';
import { type Strike, strikeSchema } from '../../kernel/model/attack';
import { type Consequence, forPlayers, logLine, raiseFact } from '../../kernel/model/consequence';
import type { Question } from '../../kernel/model/question';
import { required } from '../../kernel/required';
import type { Visit } from '../../kernel/rules/action-parts';
import { CRITICAL, HIT, MISS } from '../../kernel/rules/combat';
import { rollQuestion } from '../../kernel/rules/questions';
import type { World } from '../../kernel/rules/world';
import { counted, listed } from '../../kernel/text';
import {
  aimedAnew,
  hasTargetDropped,
  whereTheRestGo,
  withoutTheRest,
} from '../attacks/aiming-anew';
import { meetingBarriers } from '../attacks/barriers';
import type { StrikeResult } from '../attacks/strikes';
import {
  damageOwed,
  decoyRollOwed,
  type Flight,
  flightLabel,
  harmsIn,
  launched,
  newVolley,
  resultOfFlight,
  rollsOwed,
  savesOwed,
  type Volley,
  volleySchema,
  withAttackRolls,
  withDamage,
  withDecoyRoll,
  withSaves,
  withWounds,
} from '../attacks/volley';
import { partsDealt } from '../damage/road';
import { defineNode, type NodeProgress } from '../language/node-kind';
import { setOffByHit } from '../attacks/setting-off';

export const MOST_STRIKES = 60;
const MOST_NAMED = 8;
const VERBS = { [MISS]: 'misses', [HIT]: 'hits', [CRITICAL]: 'critically hits' };

function volleyIn(strikes: readonly Strike[], { world, memo }: Visit): Volley {
  return memo === null ? newVolley(world, strikes) : world.checked(volleySchema, memo);
}

function goingOn(volley: Volley, progress: NodeProgress = {}): NodeProgress {
  return { repeats: true, ...progress, memo: volley as Json };
}

function strikeLine(world: World, { strike, rolls }: Flight, result: StrikeResult): Consequence {
  const { attackerId, targetId, label } = strike;
  const [attacker, target] = [world.name(attackerId), world.name(targetId)];
  const isOpen = result !== MISS && world.ruleset.combat.attacks.isLookedUp?.(world, strike);
  const does = isOpen ? 'strikes at' : VERBS[result];
  const line = logLine(
    `${attacker}’s ${label} ${does} ${target}.`,
    result === CRITICAL ? 'danger' : 'plain',
    rolls,
  );
  return forPlayers(line, [attackerId, targetId], `${attacker} ${does} ${target}.`);
}

function saveLines(world: World, { strike: { targetId }, save }: Flight): Consequence[] {
  if (!save) return [];
  const text = `${world.name(targetId)} ${passed(save) ? 'saves' : 'fails the save'}.`;
  return [forPlayers(logLine(text, 'plain', [save]), [targetId])];
}

function landFirst(world: World, volley: Volley, flight: Flight): NodeProgress {
  const result = resultOfFlight(volley, flight);
  const rest = { ...volley, flights: volley.flights.slice(1) };
  const harms = harmsIn(flight);
  const price = world.ruleset.combat.attacks.price?.(world, flight.strike, flight.rolls) ?? [];
  const consequences = [
    strikeLine(world, flight, result),
    ...saveLines(world, flight),
    ...harms,
    ...price,
  ];
  if (result === MISS)
    return goingOn(rest, { consequences: flight.strike.follows ? [] : consequences });
  const wasStopped = harms[0] !== undefined && partsDealt(world, harms[0])[0]?.amount === 0;
  return goingOn(
    { ...rest, hits: [...rest.hits, flight.strike], landed: { ...flight, wasStopped } },
    { consequences },
  );
}

function pastDecoys(world: World, volley: Volley): NodeProgress {
  const flight = required(volley.flights[0]);
  const roll = decoyRollOwed(world, volley);
  if (!roll) return landFirst(world, volley, flight);
  const { attackerId, targetId, label } = flight.strike;
  const title = `Does ${world.name(attackerId)}’s ${label} find ${world.name(targetId)}?`;
  return goingOn(volley, {
    question: rollQuestion({ title, rule: 'attacks', cancelLabel: 'Call it off' }, roll),
  });
}

function afterDecoyRoll(world: World, volley: Volley, rolled: Rolled): NodeProgress {
  const { targetId } = required(volley.flights[0]).strike;
  const spent =
    rolled.outcome === MISS && world.ruleset.combat.attacks.decoys?.spend(world, targetId);
  return goingOn(withDecoyRoll(volley, rolled), { consequences: spent || [] });
}

function ridersOf(
  world: World,
  { strike, rolls, wasStopped }: NonNullable<Volley['landed']>,
): Performance[] {
  const isCritical = rolls.some(({ outcome }) => outcome === CRITICAL);
  const isSlain = world.health(strike.targetId).state === 'dead';
  return [
    ...(isSlain
      ? []
      : world.ruleset.combat.attacks.riders(world, strike, { rolls, isCritical, wasStopped })),
    ...setOffByHit(world, strike),
  ];
}

function attackQuestion({ flights }: Volley, { name }: Origin, rolls: Roll[]): Question {
  const isFirst = flights.some(
    (flight) => flight.rolls.length === 0 && flight.strike.bonus !== null,
  );
  const heading = {
    title: isFirst ? name : 'Does it stand?',
    rule: 'attacks',
    cancelLabel: 'Call it off',
  };
  return rollQuestion(heading, ...rolls);
}

/** The log has each roll only once it lands, so the damage question says how they went. */
function resultsText(world: World, volley: Volley): string {
  const results = volley.flights.flatMap((flight) => {
    const [rolled] = flight.rolls;
    const total = rolled && !rolled.byHand ? ` with ${rolled.total}` : '';
    return rolled
      ? `${flightLabel(world, volley, flight.strike)} ${VERBS[resultOfFlight(volley, flight)]}${total}`
      : [];
  });
  return results.slice(0, MOST_NAMED).join('. ');
}

function isRollOwed(world: World, volley: Volley): boolean {
  return [...rollsOwed(world, volley), ...savesOwed(world, volley)].some(Boolean);
}

function launchingDeferred({ deferred, ...volley }: Volley): NodeProgress {
  if (!deferred) return {};
  const ids = [...new Set(deferred.map(({ attackerId }) => attackerId))];
  return goingOn(
    { ...volley, flights: deferred.map(launched) },
    { consequences: ids.map((id) => raiseFact({ type: 'attacked', id })) },
  );
}

function proceed(volley: Volley, { world, origin }: Visit): NodeProgress {
  if (volley.landed)
    return goingOn({ ...volley, landed: null }, { performs: ridersOf(world, volley.landed) });
  if (volley.flights.length === 0) return launchingDeferred(volley);
  if (hasTargetDropped(world, volley)) {
    const question = whereTheRestGo(world, volley);
    return question ? goingOn(volley, { question }) : goingOn(withoutTheRest(volley));
  }
  const barred = meetingBarriers(world, volley);
  if (barred)
    return 'test' in barred
      ? goingOn(volley, { performs: [barred.test] })
      : goingOn(barred.left, { consequences: barred.reasons.map((reason) => logLine(reason)) });
  const rolls = rollsOwed(world, volley).filter((roll) => roll !== null);
  if (rolls.length > 0) return goingOn(volley, { question: attackQuestion(volley, origin, rolls) });
  const saves = savesOwed(world, volley).filter((roll) => roll !== null);
  if (saves.length > 0) {
    const heading = {
      title: `${saves.length > 1 ? 'Saves' : 'Save'} for half damage`,
      hint: resultsText(world, volley),
      rule: 'attacks',
      cancelLabel: 'Waive the damage',
    };
    return goingOn(volley, { question: rollQuestion(heading, ...saves) });
  }

  const wounding = withWounds(world, volley);
  const damage = damageOwed(world, wounding);
  if (damage.length === 0) return pastDecoys(world, wounding);
  const hits = wounding.flights.filter(
    (flight) => resultOfFlight(wounding, flight) !== MISS,
  ).length;
  const heading = {
    title: hits > 0 ? `Damage from ${counted(hits, 'hit')}` : 'Damage from the miss',
    hint: resultsText(world, wounding),
    rule: 'attacks',
    cancelLabel: 'Waive the damage',
  };
  return goingOn(wounding, { question: rollQuestion(heading, ...damage) });
}

/** Weapon attacks that are made together. Each strike has its own attacker and target. */
export const attack = defineNode(
  'attack',
  { strikes: z.array(strikeSchema).min(1).max(MOST_STRIKES) },
  {
    fault: () =>
      'an attack comes from a sheet’s attack lines, and cannot be written into an action',
    run: ({ strikes }, visit) => proceed(volleyIn(strikes, visit), visit),
    answer({ strikes }, visit, answer) {
      const volley = volleyIn(strikes, visit);
      if (answer.rolls.length === 0) return goingOn(aimedAnew(volley, answer));
      if (answer.rolls.every(({ scale }) => !scale))
        return goingOn(withDamage(volley, answer.rolls));
      if (decoyRollOwed(visit.world, volley) && !isRollOwed(visit.world, volley))
        return afterDecoyRoll(visit.world, volley, required(answer.rolls[0]));
      const taking = rollsOwed(visit.world, volley).some(Boolean) ? withAttackRolls : withSaves;
      return goingOn(taking(visit.world, volley, answer.rolls));
    },
    cancel({ strikes }, visit) {
      const volley = volleyIn(strikes, visit);
      return hasTargetDropped(visit.world, volley) ? goingOn(withoutTheRest(volley)) : null;
    },
    applies: () => true,
    words: ({ strikes }) => [
      { topic: 'check', label: 'Attack', text: listed(strikes.map(({ label }) => label)) },
    ],
  },
);
