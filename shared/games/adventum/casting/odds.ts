import { form, whole } from '../../../kernel/forms/form';
import type { Reply } from '../../../kernel/model/consequence';
import { solve } from '../../../kernel/odds/chain';
import {
  mixed,
  totalChance,
  type Forecast,
  type Odds,
  type Weighted,
} from '../../../kernel/odds/chances';
import { defineCheck, someone, type Check } from '../../../kernel/odds/check';
import { oddsOf } from '../../../kernel/odds/rolls';
import { casterWaitingIn, restore } from '../../../kernel/rules/machine';
import { rowOf } from '../../../kernel/rules/tables';
import type { World } from '../../../kernel/rules/world';
import { counted } from '../../../kernel/text';
import { actionRoll, craftingRoll, rollsStillOwed, sideEffectRoll } from '../sheet/checks';
import { settings, settingsOf, type Settings } from '../sheet/settings';
import { casterMachine } from './machine';

/** The rows of the table that do something, and the chance of one that only rolls on. */
function splitTable(rules: Settings): { effects: Odds; complex: number } {
  const odds = oddsOf(sideEffectRoll(null, '', rules));
  const effects = odds.filter(({ id }) => rowOf(rules.sideEffects, id).does !== 'complex');
  return { effects, complex: totalChance(odds.filter((row) => !effects.includes(row))) };
}

/** How many side effects come of this many rolls, once every chain has run out. */
function countsOf(rules: Settings, rolls: number): Weighted<number>[] {
  const { effects, complex } = splitTable(rules);
  const { ends } = solve({ owed: rolls, rolled: 0, count: 0 }, ({ owed, rolled, count }) => {
    if (owed === 0) return null;
    return [true, false].map((isComplex) => ({
      value: {
        owed: rollsStillOwed(owed, rolled + 1, isComplex),
        rolled: rolled + 1,
        count: count + Number(!isComplex),
      },
      chance: isComplex ? complex : totalChance(effects),
    }));
  });
  return ends.map(({ value, chance }) => ({ value: value.count, chance }));
}

/** The chance of meeting each side effect at least once. */
export function sideEffectForecast(world: World, rolls: number, title = ''): Forecast {
  const rules = settingsOf(world);
  const { effects } = splitTable(rules);
  const counts = countsOf(rules, rolls);
  const odds = effects.map((effect) => {
    const another = 1 - effect.chance / totalChance(effects);
    const ways = counts.map(({ value, chance }) => ({ chance: chance * (1 - another ** value) }));
    return { ...effect, chance: totalChance(ways) };
  });
  return { title, odds, overlapping: true, note: 'At least once, with every chain rolled out' };
}

export function flawOdds(world: World): Record<string, Forecast> {
  return { quirky: sideEffectForecast(world, 1) };
}

export function snagOdds(world: World, reply: Reply): Record<string, Forecast> {
  const id = casterWaitingIn(reply, 'snagged');
  const attempt = id && restore(casterMachine, world.casting(id)).context.attempt;
  return attempt ? { 'side-effect': sideEffectForecast(world, attempt.owed + 1) } : {};
}

const bonus = whole('Attribute and difficulty', 4, [-50, 50]);

export const CHECKS: Check[] = [
  defineCheck(
    { id: 'adventum.cast', title: 'A casting roll', required: ['bonus'] },
    form({ bonus }),
    (values, houseRules) => oddsOf(actionRoll(someone(values.bonus), settings.read(houseRules))),
  ),
  defineCheck(
    { id: 'adventum.craft', title: 'Crafting a spell', required: ['bonus', 'range', 'tiers'] },
    form({
      bonus: whole('Clever', 4, [-50, 50]),
      range: whole('Cost of the range', 1, [0, 20]),
      tiers: whole('Sum of the tiers', 4, [0, 100]),
    }),
    (values, houseRules) =>
      oddsOf(craftingRoll(someone(values.bonus), values, settings.read(houseRules))),
  ),
  defineCheck(
    { id: 'adventum.side-effects', title: 'How far side effects chain', required: [] },
    form({ rolls: whole('Rolls to start with', 1, [1, 5]) }),
    ({ rolls }, houseRules) =>
      mixed(
        countsOf(settings.read(houseRules), rolls)
          .sort((first, second) => first.value - second.value)
          .map(({ value: count, chance }) => ({
            value: [{ id: String(count), label: counted(count, 'side effect'), chance: 1 }],
            chance,
          })),
      ),
  ),
];
