import { couldLoop, loopOdds } from '../../duel/forming';
import { loopStakesText } from '../../duel/prospects';
import { casterWaitingIn, held } from '../../engine/machine';
import type { Ruleset, World } from '../../engine/world';
import { fails, succeeds, type Forecast, type Odds } from '../../odds/chances';
import { passOr } from '../../odds/rolls';
import { powerFor } from './casters';
import { concentrationRolls } from './casting';
import { identifyCheck } from './checks';
import { casterContext, type Cast, type Watch } from './context';
import { geometryOf, IDENTIFY, rollToCounter, SKIP_TO_DISPEL, termsRisked } from './countering';
import { legalCounters, type Counter } from './counterspells';
import { dispelsOwn, rollToDispel, rollToTouch } from './landing';
import { COUNTERED, DISPEL_FAILS, UNIDENTIFIED } from './odds';
import { spellcraftRoller } from './rollers';
import { detailsOf } from './sheet';
import { saveDc } from './spells';

const MOST_TARGETS_SHOWN = 6;

function targetOdds(world: World, id: string, { spell }: Cast, targetId: string): Odds {
  const { attack, save } = detailsOf(spell);
  const affected = succeeds('affected', 'Full effect');
  const dc = saveDc(spell, powerFor(world, id, spell));
  const touched =
    save === 'none'
      ? affected
      : passOr(
          world.ruleset.saveRoll(world, targetId, save, dc),
          fails('saves', 'Saves'),
          affected,
        );
  return attack
    ? passOr(rollToTouch(world, id, targetId), touched, fails('miss', 'Miss'))
    : touched;
}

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

  const landing = { ...cast, casterId: id };
  const dispelled = succeeds('dispelled', 'Dispelled');
  if (dispelsOwn(world, landing)) return [{ title: '', odds: whole(dispelled), ...note }];
  const dispel = rollToDispel(world, landing);
  const { attack, save } = detailsOf(cast.spell);
  if (dispel || cast.targetIds.length === 0 || (!attack && save === 'none')) {
    const landed = dispel ? passOr(dispel, dispelled, DISPEL_FAILS) : succeeds('cast', 'Cast');
    return [{ title: '', odds: whole(landed), ...note }];
  }
  return cast.targetIds.slice(0, MOST_TARGETS_SHOWN).map((targetId, index) => ({
    title: world.name(targetId),
    odds: whole(targetOdds(world, id, cast, targetId)),
    ...(index === 0 && note),
  }));
}

function counterForecast(world: World, id: string, watch: Watch, counter: Counter): Forecast {
  const { spell } = held(casterContext(world, watch.opponentId).cast);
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

export const weighOptions: Ruleset['weighOptions'] = (world, reply, values) => {
  const offered = casterWaitingIn(reply, 'offered');
  const id = offered ?? casterWaitingIn(reply, 'choosing');
  if (!id) return {};
  const watch = held(casterContext(world, id).watch);
  const cast = held(casterContext(world, watch.opponentId).cast);
  if (offered)
    return approachForecasts(world, id, { ...watch, ...geometryOf(id, cast, values) }, cast);
  const counters = legalCounters(world, id, watch.identified ? cast.spell : null, watch.feet);
  return Object.fromEntries(
    counters.map((counter) => [counter.spell.id, counterForecast(world, id, watch, counter)]),
  );
};
