import { actionOdds } from '../../../actions/reading/odds';
import { couldLoop, loopOdds } from '../../../features/duel/forming';
import { loopStakesText } from '../../../features/duel/prospects';
import { fails, type Forecast, type Odds, succeeds } from '../../../kernel/odds/chances';
import { passOr } from '../../../kernel/odds/rolls';
import { required } from '../../../kernel/required';
import { casterWaitingIn } from '../../../kernel/rules/machine';
import type { Presentation } from '../../../kernel/rules/presentation';
import type { World } from '../../../kernel/rules/world';
import { identifyCheck } from '../sheet/checks';
import { DISPEL_FAILS } from '../sheet/action-checks/dispelling';
import { spellcraftRoller } from '../sheet/rollers';
import { concentrationRolls, landingOf } from './casting';
import { type Cast, casterContext, type Watch } from './context';
import { geometryOf, IDENTIFY, rollToCounter, SKIP_TO_DISPEL, termsRisked } from './countering';
import { type Counter, legalCounters } from './counterspells';
import { COUNTERED, UNIDENTIFIED } from './odds';

const MOST_TARGETS_SHOWN = 6;

/** Each forecast is of the whole attempt, from the first concentration check on. */
export function castForecasts(world: World, id: string, cast: Cast): Forecast[] {
  const whole = (landed: Odds): Odds =>
    concentrationRolls(world, id, cast).reduce(
      (rest, roll) => passOr(roll, rest, fails('lost', 'Concentration lost')),
      landed,
    );
  const isWatched = world
    .living()
    .some((other) => casterContext(world, other).watch?.opponentId === id);
  const caveats = [
    (cast.held || cast.roundsLeft > 0) && 'disturbed',
    isWatched && 'countered',
  ].filter(Boolean);
  const note = caveats.length > 0 && { note: `Unless it is ${caveats.join(' or ')}` };

  const oddsOn = (targetIds: string[]): Odds | null =>
    actionOdds(world, landingOf(world, id, { ...cast, targetIds }));
  const byTarget = cast.targetIds.slice(0, MOST_TARGETS_SHOWN).flatMap((targetId, index) => {
    const odds = oddsOn([targetId]);
    return odds ? { title: world.name(targetId), odds: whole(odds), ...(index === 0 && note) } : [];
  });
  if (byTarget.length > 0) return byTarget;
  return [{ title: '', odds: whole(oddsOn([]) ?? succeeds('cast', 'Cast')), ...note }];
}

function counterForecast(world: World, id: string, watch: Watch, counter: Counter): Forecast {
  const { spell } = required(casterContext(world, watch.opponentId).cast);
  if (!counter.grounds) {
    const roll = rollToCounter(world, id, counter.spell, watch.opponentId);
    return { title: '', odds: passOr(roll, COUNTERED, DISPEL_FAILS) };
  }
  const terms = termsRisked(id, watch, spell, counter.spell);
  if (!terms || !couldLoop(world, terms, watch.feet)) return { title: '', odds: COUNTERED };
  const odds = loopOdds(world.houseRules, COUNTERED);
  return { title: '', odds, note: loopStakesText(world, terms) };
}

/** Identifying is weighed with the counter that would be offered first, known spell or not. */
function approachForecasts(
  world: World,
  id: string,
  watch: Watch,
  { spell }: Cast,
): Record<string, Forecast> {
  const [known, unseen] = [spell, null].map((target) => {
    const [counter] = legalCounters(world, id, target, watch.feet);
    return counter && counterForecast(world, id, watch, counter);
  });
  const odds = passOr(
    identifyCheck(spellcraftRoller(world, id), spell.level),
    known?.odds ?? fails('no-counter', 'No counter reaches'),
    unseen?.odds ?? UNIDENTIFIED,
  );
  return {
    [IDENTIFY]: { ...known, title: '', odds },
    [SKIP_TO_DISPEL]: unseen ?? { title: '', odds: fails('no-counter', 'No dispel reaches') },
  };
}

export const weighOptions: Presentation['weighOptions'] = (world, reply, values) => {
  const offered = casterWaitingIn(reply, 'offered');
  const id = offered ?? casterWaitingIn(reply, 'choosing');
  if (!id) return {};
  const watch = required(casterContext(world, id).watch);
  const cast = required(casterContext(world, watch.opponentId).cast);
  if (offered)
    return approachForecasts(world, id, { ...watch, ...geometryOf(id, cast, values) }, cast);
  const counters = legalCounters(world, id, watch.identified ? cast.spell : null, watch.feet);
  return Object.fromEntries(
    counters.map((counter) => [counter.spell.id, counterForecast(world, id, watch, counter)]),
  );
};
