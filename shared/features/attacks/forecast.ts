import { dropOdds, strikeChances } from '../../actions/attacks/odds';
import { deferredAmong } from '../../actions/attacks/volley';
import { sumOf } from '../../kernel/dice/roll';
import type { Strike } from '../../kernel/model/attack';
import { percentText } from '../../kernel/odds/wording';
import { CRITICAL, MISS } from '../../kernel/rules/combat';
import type { Preview } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { capitalised, counted, signed } from '../../kernel/text';

const MOST_LINES = 6;
const MOST_TARGETS = 4;

function nameOf(world: World, { attackerId, label }: Strike, isShared: boolean): string {
  return isShared ? `${world.name(attackerId)}’s ${label}` : capitalised(label);
}

function strikeText(world: World, strike: Strike, isShared: boolean): string {
  const { attacks } = world.ruleset.combat;
  const roll = attacks.nextRoll(world, strike, []);
  const name = nameOf(world, strike, isShared);
  if (!roll)
    return `${name} ${strike.follows ? `follows ${counted(strike.follows.hits, 'hit')}` : 'needs no roll'}`;
  const chances = strikeChances(world, strike);
  const odds = attacks.isLookedUp?.(world, strike)
    ? `${percentText(chances[MISS])} to fumble, and otherwise the table decides`
    : `${percentText(1 - chances[MISS])} to hit${chances[CRITICAL] > 0 ? `, ${percentText(chances[CRITICAL])} critically` : ''}`;
  return [
    `${name} ${signed(sumOf(roll.modifiers))} against ${roll.scale?.target}: ${odds}`,
    roll.note,
  ]
    .filter(Boolean)
    .join('. ');
}

/** What a ward has to say of these strikes, before any is rolled. */
function wardNote(world: World, strikes: readonly Strike[]): string | null {
  const [met] = strikes.flatMap(
    (strike) => world.ruleset.combat.attacks.barrier?.(world, strike) ?? [],
  );
  if (!met) return null;
  return typeof met === 'string'
    ? met
    : 'A ward has to be passed first, which these odds leave out';
}

/** Each strike's chance to hit, and each target's to be dropped by the damage of them all. */
export function attackPreview(world: World, strikes: readonly Strike[]): Preview {
  const isShared = new Set(strikes.map(({ attackerId }) => attackerId)).size > 1;
  const deferred = deferredAmong(world, strikes);
  const lines = strikes
    .slice(0, MOST_LINES)
    .map((strike) =>
      deferred.includes(strike)
        ? `${nameOf(world, strike, isShared)} is rolled later, since an effect ends with the first attack`
        : strikeText(world, strike, isShared),
    );
  const targetIds = [...new Set(strikes.map(({ targetId }) => targetId))].slice(0, MOST_TARGETS);
  const forecasts = targetIds.flatMap((id) => {
    const own = strikes.filter(({ targetId }) => targetId === id);
    const rollsDamage = own.some(
      (strike) => world.ruleset.combat.attacks.wound(world, strike, false).parts.length > 0,
    );
    const isOpen = own.some((strike) => deferred.includes(strike));
    if (!rollsDamage || isOpen || world.health(id).state !== 'up') return [];
    const hasDecoys =
      own.length > 1 &&
      world.ruleset.combat.attacks.decoys?.roll(world, own[0]?.attackerId ?? '', id);
    return {
      ...(hasDecoys && { note: 'As if none of its decoys were lost meanwhile' }),
      title: `${world.name(id)}, with ${counted(world.hitPoints(id).now, 'hit point')}`,
      odds: dropOdds(world, id, own),
    };
  });
  const ward = wardNote(world, strikes);
  const more = strikes.length - MOST_LINES;
  return {
    lines: [
      counted(strikes.filter(({ follows }) => !follows).length, 'attack'),
      ...(ward ? [ward] : []),
      ...lines,
      ...(more > 0 ? [`and ${more} more`] : []),
    ],
    forecasts,
  };
}
