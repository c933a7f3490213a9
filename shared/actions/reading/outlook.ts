import { DEAD } from '../../kernel/engine/reader';
import type { Action, Performance } from '../../kernel/model/action';
import { MAGICAL } from '../../kernel/model/consequence';
import { chanceOf } from '../../kernel/odds/chances';
import type { World } from '../../kernel/rules/world';
import { totalOf } from '../damage/parts';
import { partsDealt } from '../damage/road';
import type { Finding } from '../language/findings';
import { atLevel, meanOf } from '../language/quantity';
import { cleanse } from '../nodes/cleanse';
import { targets } from '../nodes/targets';
import { findingsOf } from './findings';
import { actionOdds } from './odds';

/** What an action can be expected to do to one creature. */
export interface Outlook {
  damage: number;
  healing: number;
  /** In the target's turns: how many it loses, and how many it is worse or better off for. */
  stopped: number;
  hindered: number;
  helped: number;
}

export const NO_OUTLOOK: Outlook = { damage: 0, healing: 0, stopped: 0, hindered: 0, helped: 0 };

/** Few fights turn on what happens later than this. */
const HORIZON = 3;

function roundsOf(findings: readonly Finding[], casterLevel: number): number {
  const span = findings.find((found) => found.is === 'duration')?.span;
  if (span?.unit !== 'rounds') return HORIZON;
  return Math.min(HORIZON, meanOf(atLevel(span.length, casterLevel)));
}

function pastDefences(world: World, id: string, mean: number, type: string | null): number {
  const amount = Math.max(1, Math.round(mean));
  const hits = [{ id, amount, parts: [{ amount, traits: type ? [type] : [] }] }];
  const dealt = partsDealt(world, { type: 'harm', kind: 'damage', hits, traits: [MAGICAL] });
  return (mean * totalOf(dealt)) / amount;
}

/** Whether what does both good and harm is meant for foes. Growing or turning ethereal is a friend's bargain. */
function isHostile(action: Action, findings: readonly Finding[], world: World): boolean {
  const forFoes = targets.in(action).filter(({ who }) => who === 'foes');
  if (forFoes.length === 0) return findings.some((found) => found.is === 'save');
  const survey = { ruleset: world.ruleset, casterLevel: 1, is: null };
  return forFoes.some(
    ({ branches: [foes] }) =>
      !findingsOf(foes.action, survey).some((found) => found.is === 'bonus' && found.value > 0),
  );
}

/** For one target, from what the tree does to its kind and the odds of the checks on the way. */
export function outlookOf(world: World, performance: Performance, id: string): Outlook {
  const { ruleset } = world;
  const { casterLevel } = performance.origin;
  const is = ruleset.combat.natureOf?.(world, id).words ?? [];
  const findings = findingsOf(performance.action, { ruleset, casterLevel, is });
  const odds = actionOdds(world, { ...performance, targets: [{ id }] });
  const full = odds ? chanceOf(odds, 'affected') : 1;
  const isHalved = findings.some((found) => found.is === 'save' && found.onSave === 'half');
  const share = full + (odds && isHalved ? chanceOf(odds, 'saves') / 2 : 0);
  const turns = full * roundsOf(findings, casterLevel);

  // A remedy that eases exhaustion to fatigue tires nobody.
  const cured = cleanse.in(performance.action).flatMap(({ conditions }) => conditions);

  const outlook = { ...NO_OUTLOOK };
  for (const found of findings) {
    if (found.is === 'damage')
      outlook.damage += share * found.times * pastDefences(world, id, found.mean, found.type);
    if (found.is === 'healing') outlook.healing += found.mean;
    if (found.is === 'bonus') outlook[found.value > 0 ? 'helped' : 'hindered'] = turns;
    if (found.is !== 'condition' || ruleset.combat.immunityTo?.(world, id, [found.id])) continue;
    if (cured.includes(found.id)) continue;
    const { helps, incapacitates } = ruleset.conditions.find((each) => each.id === found.id) ?? {};
    if (found.id === DEAD) outlook.damage += full * world.hitPoints(id).max;
    else outlook[helps ? 'helped' : incapacitates ? 'stopped' : 'hindered'] = turns;
  }
  const isMixed = outlook.helped > 0 && outlook.stopped + outlook.hindered > 0;
  return isMixed && outlook.damage === 0 && !isHostile(performance.action, findings, world)
    ? { ...NO_OUTLOOK, healing: outlook.healing }
    : outlook;
}
