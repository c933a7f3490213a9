import { PASS } from '../../kernel/dice/roll';
import { DEAD } from '../../kernel/engine/reader';
import type { Action, ActionNode, Performance } from '../../kernel/model/action';
import { MAGICAL } from '../../kernel/model/consequence';
import { succeeds } from '../../kernel/odds/chances';
import type { World } from '../../kernel/rules/world';
import { totalOf } from '../damage/parts';
import { partsDealt } from '../damage/road';
import type { Finding } from '../language/findings';
import { atLevel, meanOf, valueAt } from '../language/quantity';
import { branchesOf } from '../language/tree';
import { kindOf } from '../nodes';
import { area, type AreaFields } from '../nodes/area';
import { check } from '../nodes/check';
import { choice } from '../nodes/choice';
import { cleanse } from '../nodes/cleanse';
import { effect } from '../nodes/effect';
import { bonusesAt, type EffectFields } from '../nodes/effect-plan';
import { savingThrow } from '../nodes/saving-throw';
import { share } from '../nodes/share';
import { tallyNode } from '../nodes/tally';
import { targets } from '../nodes/targets';
import { findingsOf } from './findings';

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
export const HORIZON = 3;

/** What an area does to those who stay where they are: at once, or else in its first round. */
const MOMENTS = ['appeared', 'sourceTurnStarted', 'turnStarted', 'turnEnded'];

/** Numbers that decide no blow and no spell, once a fight has begun. */
const IDLE_STATS = /^(?:initiative|skills|perception|meditation)$|speed/i;

const PARTS = { none: 0, quarter: 0.25, half: 0.5, full: 1, double: 2 };

/** Of things that all happen. Their rounds run side by side. */
function together(all: readonly Outlook[]): Outlook {
  return all.reduce(
    (sum, each) => ({
      damage: sum.damage + each.damage,
      healing: sum.healing + each.healing,
      stopped: Math.max(sum.stopped, each.stopped),
      hindered: Math.max(sum.hindered, each.hindered),
      helped: Math.max(sum.helped, each.helped),
    }),
    NO_OUTLOOK,
  );
}

/** Of ways that exclude each other, each with its chance. */
export function meanOutlook(ways: readonly (readonly [number, Outlook])[]): Outlook {
  const mean = (key: keyof Outlook): number =>
    ways.reduce((sum, [chance, outlook]) => sum + chance * outlook[key], 0);
  return {
    damage: mean('damage'),
    healing: mean('healing'),
    stopped: mean('stopped'),
    hindered: mean('hindered'),
    helped: mean('helped'),
  };
}

function pastDefences(world: World, id: string, mean: number, type: string | null): number {
  const amount = Math.max(1, Math.round(mean));
  const hits = [{ id, amount, parts: [{ amount, traits: type ? [type] : [] }] }];
  const dealt = partsDealt(world, { type: 'harm', kind: 'damage', hits, traits: [MAGICAL] });
  return (mean * totalOf(dealt)) / amount;
}

/** Follows an action as it would run for one target, and weighs each way by its odds. */
class Weighing {
  /** A remedy that eases exhaustion to fatigue tires nobody. */
  private readonly cured: string[];

  constructor(
    private readonly world: World,
    private readonly performance: Performance,
    private readonly id: string,
  ) {
    this.cured = cleanse.in(performance.action).flatMap(({ conditions }) => conditions);
  }

  of(action: Action): Outlook {
    return together(action.map((node) => this.ofNode(node)));
  }

  private ofNode(node: ActionNode): Outlook {
    const { casterLevel, sourceId } = this.performance.origin;
    const own = <Fields>(kind: {
      kind: string;
      in(action: Action): Fields[];
    }): Fields | undefined => (node.kind === kind.kind ? kind.in([node])[0] : undefined);
    const [lasting, field, pick, rays] = [own(effect), own(area), own(choice), own(share)];
    if (lasting) return this.ofEffect(lasting);
    if (field) return this.ofArea(field);
    if (pick) {
      const ways = pick.byLot ? pick.branches : pick.branches.slice(0, 1);
      return meanOutlook(ways.map(({ action }) => [1 / ways.length, this.of(action)]));
    }
    if (rays) {
      const one = this.of(rays.branches[0].action);
      return { ...one, damage: one.damage * Math.max(1, valueAt(rays.count, casterLevel)) };
    }
    if (own(tallyNode)?.restores === false) return { ...NO_OUTLOOK, hindered: HORIZON };
    if (own(targets)?.who === 'self' && this.id !== sourceId) return NO_OUTLOOK;
    return branchesOf(node).length > 0 ? this.ofFork(node) : this.ofAmounts(node);
  }

  private findingsIn(node: ActionNode): Finding[] {
    const { casterLevel } = this.performance.origin;
    return findingsOf([node], { ruleset: this.world.ruleset, casterLevel, is: [] });
  }

  private ofAmounts(node: ActionNode): Outlook {
    const outlook = { ...NO_OUTLOOK };
    for (const found of this.findingsIn(node)) {
      if (found.is === 'healing') outlook.healing += found.mean;
      if (found.is === 'damage')
        outlook.damage += found.times * pastDefences(this.world, this.id, found.mean, found.type);
    }
    return outlook;
  }

  private ofEffect(node: EffectFields): Outlook {
    const { world, id } = this;
    const { casterLevel } = this.performance.origin;
    const { lasts, amount, isForOneRoll, ignoresImmunity } = node;
    const rounds = lasts?.unit === 'rounds' ? meanOf(atLevel(lasts.length, casterLevel)) : HORIZON;
    const turns = Math.min(isForOneRoll ? 1 : HORIZON, rounds);
    const outlook = { ...NO_OUTLOOK };
    const bonuses = bonusesAt(node, amount ? meanOf(atLevel(amount, casterLevel)) : 0);
    if (node.conditions.length === 0 && bonuses.every(({ stat }) => IDLE_STATS.test(stat)))
      return NO_OUTLOOK;
    for (const { value } of bonuses)
      if (value !== 0) outlook[value > 0 ? 'helped' : 'hindered'] = turns;
    for (const condition of node.conditions) {
      if (this.cured.includes(condition)) continue;
      if (!ignoresImmunity && world.ruleset.combat.immunityTo?.(world, id, [condition])) continue;
      const known = world.ruleset.conditions.find((each) => each.id === condition);
      if (condition === DEAD) outlook.damage = world.hitPoints(id).max;
      else outlook[known?.helps ? 'helped' : known?.incapacitates ? 'stopped' : 'hindered'] = turns;
    }
    return outlook;
  }

  private ofArea({ branches, liesIdle }: AreaFields): Outlook {
    const moment = MOMENTS.find((each) => branches.some(({ on }) => on === each));
    if (liesIdle) return NO_OUTLOOK;
    return this.of(branches.flatMap(({ on, action }) => (on === moment ? action : [])));
  }

  /** The node's own odds say which way it leads. With none, all that is under it is taken to happen. */
  private ofFork(node: ActionNode): Outlook {
    const { world, id } = this;
    const { origin, results = {} } = this.performance;
    const ways = new Map<string, Action>();
    const visit = { world, origin, targets: [{ id }], results, memo: null };
    const odds = kindOf(node).odds?.(node, visit, (action) => {
      const way = `way ${ways.size}`;
      ways.set(way, action);
      return succeeds(way, '');
    });
    const [roll] = node.kind === check.kind ? check.in([node]) : [];
    if (!odds) {
      const isMishap = world.ruleset.actionChecks.find(
        (each) => each.id === roll?.check,
      )?.leadsToMishap;
      if (isMishap === true || node.kind === targets.kind) return NO_OUTLOOK;
      return this.of(branchesOf(node).flatMap(({ action }) => action));
    }
    const saved = (): Outlook =>
      together(
        (roll?.check === savingThrow.id ? roll.branches : []).map(({ on, action }) => {
          const part = PARTS[on[PASS] ?? 'none'];
          const whole = part > 0 ? this.of(action) : NO_OUTLOOK;
          return { ...whole, damage: part * whole.damage };
        }),
      );
    return meanOutlook(
      odds
        .filter(({ chance }) => chance > 0)
        .map(({ id: way, chance }) => [
          chance,
          way === 'saves' ? saved() : this.of(ways.get(way) ?? []),
        ]),
    );
  }
}

/** Whether what does both good and harm is meant for foes. Growing or turning ethereal is a friend's bargain. */
function isHostile(action: Action, { ruleset }: World): boolean {
  const findingsIn = (part: Action): Finding[] =>
    findingsOf(part, { ruleset, casterLevel: 1, is: null });
  const forFoes = targets.in(action).filter(({ who }) => who === 'foes');
  if (forFoes.length === 0) return findingsIn(action).some((found) => found.is === 'save');
  return forFoes.some(
    ({ branches: [foes] }) =>
      !findingsIn(foes.action).some((found) => found.is === 'bonus' && found.value > 0),
  );
}

/** For one target, from what the tree does to them and the odds of the checks on the way. */
export function outlookOf(world: World, performance: Performance, id: string): Outlook {
  const outlook = new Weighing(world, performance, id).of(performance.action);
  const isMixed = outlook.helped > 0 && outlook.stopped + outlook.hindered > 0;
  return isMixed && outlook.damage === 0 && !isHostile(performance.action, world)
    ? { ...NO_OUTLOOK, healing: outlook.healing }
    : outlook;
}
