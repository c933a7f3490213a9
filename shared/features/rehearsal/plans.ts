import { HORIZON, type Outlook } from '../../actions/reading/outlook';
import type { Side } from '../../kernel/model/combatant';
import type { Square } from '../../kernel/model/map';
import type { World } from '../../kernel/rules/world';
import { SQUARE_FEET, touches } from '../map/grid';
import { bodyOf } from '../map/survey';
import { openingsAgainst } from '../opportunities/openings';
import { type Deed, harms, helps } from './deed';
import { Ground, type Range, type Template } from './ground';
import type { Mind } from './mind';
import type { Repertoire } from './playbook';
import { livingOn } from './table';

// Everything is weighed in hit points. These are the rates of what is not measured in them.

/** Of a turn's damage. */
const HINDRANCE = 0.25;
const HELP = 0.15;
/** What is left of a shot that lets a foe strike first. */
const PROVOKING = 0.5;
const SUMMONS_A_LEVEL = 4;
/** Harm to a friend counts so many times. */
const FRIENDLY_FIRE = 2;
/** At this share of their hit points or less, the living are worth healing. */
const BADLY_HURT = 1 / 3;
/** Raising the fallen comes before anything. */
const RESCUE = 10_000;
/** A side that spends sparingly wants so many times what it can have for free. */
const THRIFT = 2;
const ARMS_LENGTH = 10;

export interface Plan {
  deed: Deed;
  targetIds: string[];
  areAllies: boolean;
  /** For each turn that it takes. */
  worth: number;
  /** Breaks a tie between blows that would each finish the target. */
  damage: number;
  steps: Square[];
  template?: Template;
}

export function rangeOf({ feet, beyond, area }: Deed): Range {
  return { beyond, upTo: feet === 0 ? (area?.feet ?? SQUARE_FEET) : feet };
}

/** Weighs what one combatant can do now. `feet` is how far they can move and still act. */
export class Planner {
  readonly foes: string[];
  readonly ground: Ground | null;
  private knownThreat: boolean | undefined;
  private readonly side: Side;
  private readonly repertoire: Repertoire;

  constructor(
    private readonly world: World,
    private readonly mind: Mind,
    private readonly id: string,
    private readonly feet: number,
  ) {
    const body = bodyOf(world, id);
    this.side = world.sheet(id).side;
    this.foes = mind.foesOf(world, this.side);
    this.ground = body && new Ground(world, id, body);
    this.repertoire = mind.repertoire(world, id);
  }

  /** The best first. */
  plans(): Plan[] {
    const spending = this.mind.spending(this.side);
    const plans: Plan[] = [];
    for (const known of this.repertoire.deeds) {
      const deed = known.sequel?.isAvailable(this.world) ? known.sequel : known;
      if (
        deed.isSwift ||
        deed.radiates ||
        (spending === 'never' && !deed.isFree) ||
        !deed.isAvailable(this.world)
      )
        continue;
      for (const plan of this.plansFor(deed))
        if (plan) {
          plan.worth *= (deed.isShot && this.isThreatened() ? PROVOKING : 1) / deed.turns;
          plans.push(plan);
        }
    }
    const forFree = Math.max(0, ...plans.map(({ deed, worth }) => (deed.isFree ? worth : 0)));
    return plans
      .filter(
        ({ deed, worth }) => deed.isFree || spending === 'freely' || worth >= THRIFT * forFree,
      )
      .sort(
        (a, b) =>
          b.worth - a.worth ||
          Number(b.deed.isFree) - Number(a.deed.isFree) ||
          (a.deed.isFree ? b.damage - a.damage : a.damage - b.damage),
      );
  }

  /** Those whom a gaze or an aura reaches from where it stands. With no map, a short one is an area. */
  radiatedTo(deed: Deed): string[] {
    const near = this.ground
      ? this.foes.filter((id) => this.stepsTo(deed, id, 0))
      : this.foes.slice(
          0,
          (deed.feet ?? Infinity) <= ARMS_LENGTH ? this.mind.setup.caught : undefined,
        );
    const isDue = (id: string): boolean =>
      deed.radiates !== 'once' || !this.mind.hasTried(deed, id);
    return near.filter((id) => isDue(id) && harms(this.outlook(deed, id)));
  }

  /** What its best weapon would do to the first foe, were they in reach. */
  bestBlow(): number {
    const [foe] = this.foes;
    const attacks = this.repertoire.deeds.filter(
      (deed) => deed.kind === 'attack' && !deed.takesAllTurn,
    );
    return foe ? Math.max(0, ...attacks.map((deed) => this.harmTo(deed, foe))) : 0;
  }

  private isThreatened(): boolean {
    return (this.knownThreat ??= openingsAgainst(this.world, this.id).length > 0);
  }

  private plansFor(deed: Deed): (Plan | null)[] {
    if (deed.kind === 'attack') return [this.atOneFoe(deed) ?? this.inVain(deed)];
    if (deed.summons !== null) return [this.summoning(deed, deed.summons)];
    const atFoes = deed.isPersonal ? null : this.atFoes(deed);
    return [
      atFoes ?? this.arming(deed),
      this.onAllies(deed, deed.isPersonal ? [this.id] : livingOn(this.world, this.side)),
    ];
  }

  private atFoes(deed: Deed): Plan | null {
    return deed.area ? this.overArea(deed) : this.atOneFoe(deed);
  }

  /** A spell that only puts a weapon in its caster's hand loses the first of the turns that count. */
  private arming(deed: Deed): Plan | null {
    const next = deed.sequel && !this.isHarmful(deed) && this.atFoes(deed.sequel);
    if (!next) return null;
    const worth = (next.worth * (HORIZON - 1)) / HORIZON;
    return { deed, targetIds: [this.id], areAllies: true, worth, damage: 0, steps: [] };
  }

  private isHarmful(deed: Deed): boolean {
    return this.foes.some((id) => harms(this.outlook(deed, id)));
  }

  private outlook(deed: Deed, targetId: string): Outlook {
    return this.repertoire.outlook(this.world, deed, targetId);
  }

  private threatOf(id: string): number {
    return this.mind.threatOf(this.world, id);
  }

  private leftOf(id: string): number {
    return Math.max(1, this.world.hitPoints(id).now);
  }

  private harmTo(deed: Deed, targetId: string): number {
    const { damage, stopped, hindered } = this.outlook(deed, targetId);
    const dealt = damage > 0 ? Math.min(damage, this.leftOf(targetId)) : 0;
    const turns = stopped + HINDRANCE * hindered;
    if (turns === 0 || this.mind.hasTried(deed, targetId)) return dealt;
    if (deed.kind !== 'attack' && this.world.incapacity(targetId)) return dealt;
    // Holding a foe is never worth more than felling them.
    const left = this.leftOf(targetId);
    return Math.min(left, dealt + turns * Math.min(this.threatOf(targetId), left / HORIZON));
  }

  private helpTo(deed: Deed, targetId: string): number {
    const outlook = this.outlook(deed, targetId);
    if (!helps(outlook)) return 0;
    const { now, max } = this.world.hitPoints(targetId);
    if (this.world.health(targetId).state === 'down')
      return outlook.healing > 0 && now < max ? RESCUE + Math.min(outlook.healing, max - now) : 0;
    if (outlook.healing > 0)
      return now <= max * BADLY_HURT ? Math.min(outlook.healing, max - now) : 0;
    const [foe] = this.foes;
    const hasIt = this.world.effectsOn(targetId).some(({ spell }) => spell?.name === deed.name);
    if (!foe || hasIt || this.mind.hasTried(deed, targetId)) return 0;
    // A blow counts up to the hit points left, so a bonus that did not would beat finishing a foe.
    return HELP * outlook.helped * Math.min(this.threatOf(targetId), this.leftOf(foe));
  }

  private stepsTo(deed: Deed, targetId: string, feet: number): Square[] | null {
    const allowed = deed.takesAllTurn ? Math.min(SQUARE_FEET, feet) : feet;
    return this.ground && targetId !== this.id
      ? this.ground.approach(targetId, rangeOf(deed), allowed)
      : [];
  }

  /** Nobody walks off while one of these is in range. */
  private firstInRange(
    deed: Deed,
    ids: readonly string[],
  ): { ids: string[]; steps: Square[] } | null {
    const near = this.ground ? ids.filter((id) => this.stepsTo(deed, id, 0)) : ids;
    if (near.length > 0)
      return { ids: near.slice(0, deed.area ? undefined : deed.most), steps: [] };
    for (const id of ids) {
      const steps = this.stepsTo(deed, id, this.feet);
      if (steps) return { ids: [id], steps };
    }
    return null;
  }

  private against(deed: Deed, targetIds: string[], steps: Square[] = []): Plan {
    const worth = targetIds.reduce((sum, id) => {
      const harm = this.harmTo(deed, id);
      return sum + (this.world.sheet(id).side === this.side ? -FRIENDLY_FIRE * harm : harm);
    }, 0);
    const { damage } = this.outlook(deed, targetIds[0] ?? this.id);
    return { deed, targetIds, areAllies: false, worth, damage, steps };
  }

  private atOneFoe(deed: Deed): Plan | null {
    const found = this.firstInRange(
      deed,
      this.foes.filter((id) => this.harmTo(deed, id) > 0),
    );
    return found && this.against(deed, found.ids, found.steps);
  }

  /** Whoever can hurt nobody still swings. */
  private inVain(deed: Deed): Plan | null {
    if (this.isHarmful(deed)) return null;
    const found = this.firstInRange(deed, this.foes);
    return found && this.against(deed, found.ids, found.steps);
  }

  /** The side's target, and those on whom it does most, or a fireball would go on the two weakest. */
  private caughtWithNoMap(deed: Deed, foes: readonly string[]): string[] {
    const others = foes.slice(1).sort((a, b) => this.harmTo(deed, b) - this.harmTo(deed, a));
    return [...foes.slice(0, 1), ...others].slice(0, this.mind.setup.caught);
  }

  private overArea(deed: Deed): Plan | null {
    const { ground, world } = this;
    const open = this.foes.filter((id) => this.harmTo(deed, id) > 0);
    if (open.length === 0) return null;
    if (!ground || !deed.area) return this.against(deed, this.caughtWithNoMap(deed, open));
    let best: Plan | null = null;
    for (const aimedId of open) {
      const template = ground.template(deed.area, deed.feet, aimedId);
      if (!template) continue;
      const caught = world.living().filter((id) => {
        const body = bodyOf(world, id);
        return body && touches(body, template) && (id !== this.id || deed.feet !== 0);
      });
      const plan = caught.length > 0 && { ...this.against(deed, caught), template };
      if (plan && plan.worth > (best?.worth ?? 0)) best = plan;
    }
    return best;
  }

  private onAllies(deed: Deed, allies: readonly string[]): Plan | null {
    const needy = allies.filter((id) => this.helpTo(deed, id) > 0);
    if (needy.length === 0) return null;
    const found = this.firstInRange(
      deed,
      needy.sort((a, b) => this.helpTo(deed, b) - this.helpTo(deed, a)),
    );
    if (!found) return null;
    const worth = found.ids.reduce((sum, id) => sum + this.helpTo(deed, id), 0);
    // An area takes in the other friends too.
    const isAlso = (id: string): boolean =>
      helps(this.outlook(deed, id)) && this.stepsTo(deed, id, 0) !== null;
    const targetIds = deed.area
      ? [...new Set([...found.ids, ...allies.filter(isAlso)])]
      : found.ids;
    return { deed, targetIds, areAllies: true, worth, damage: 0, steps: found.steps };
  }

  private summoning(deed: Deed, level: number): Plan | null {
    if (this.mind.hasTried(deed, this.id) || this.world.sheet(this.id).summonedBy) return null;
    // Help is never worth more than felling all who are left.
    const left = this.foes.reduce((sum, foe) => sum + this.leftOf(foe), 0);
    return {
      deed,
      targetIds: [this.id],
      areAllies: true,
      worth: Math.min(left, SUMMONS_A_LEVEL * level),
      damage: 0,
      steps: [],
    };
  }
}
