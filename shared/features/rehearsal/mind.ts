import { byAge } from '../../kernel/model/state';
import type { Side } from '../../kernel/model/combatant';
import type { World } from '../../kernel/rules/world';
import type { Deed } from './deed';
import type { Range } from './ground';
import { type Playbook, Repertoire } from './playbook';
import type { Spending, Targeting } from './manners';
import type { Setup } from './setup';
import { opposite, standingOn } from './table';

const HIT_POINTS_TO_DAMAGE = 5;

/** What both sides keep in mind through one run. */
export class Mind {
  /** How often each has been aimed at. */
  readonly aimedAt = new Map<string, number>();
  /** By deed, whom it has been tried on. */
  private readonly tried = new Map<Deed, string[]>();
  /** Whose last spell was meant for friends. */
  readonly helping = new Set<string>();
  /** Of the last deed. */
  range: Range = { upTo: null };
  private readonly newcomers = new Map<string, Repertoire>();

  constructor(
    readonly setup: Setup,
    private readonly playbook: Playbook,
  ) {}

  repertoire(world: World, id: string): Repertoire {
    let known = this.playbook.get(id) ?? this.newcomers.get(id);
    if (!known) this.newcomers.set(id, (known = new Repertoire(world, id)));
    return known;
  }

  /** Whoever has been summoned since the start is judged by their size, which spares weighing them in each run. */
  threatOf(world: World, id: string): number {
    return this.playbook.get(id)?.threat ?? world.hitPoints(id).max / HIT_POINTS_TO_DAMAGE;
  }

  hasTried(deed: Deed, targetId: string): boolean {
    return this.tried.get(deed)?.includes(targetId) ?? false;
  }

  noteTry(deed: Deed, targetId: string): void {
    if (!this.hasTried(deed, targetId))
      this.tried.set(deed, [...(this.tried.get(deed) ?? []), targetId]);
  }

  spending(side: Side): Spending {
    return this.setup[`${side}Spending`];
  }

  /** The standing foes of a side, in the order in which it goes for them. The summoned come last. */
  foesOf(world: World, side: Side): string[] {
    const ranked = standingOn(world, opposite(side)).map((id) => ({
      id,
      isSummoned: Number(Boolean(world.sheet(id).summonedBy)),
      rank: this.rank(world, this.setup[`${side}Targeting`], id),
      hp: world.hitPoints(id).now,
    }));
    return ranked
      .sort(
        (a, b) =>
          a.isSummoned - b.isSummoned || a.rank - b.rank || a.hp - b.hp || byAge(a.id, b.id),
      )
      .map(({ id }) => id);
  }

  private rank(world: World, targeting: Targeting, id: string): number {
    if (targeting === 'spread') return this.aimedAt.get(id) ?? 0;
    if (targeting === 'focus') return 0;
    return world.ruleset.pendingSpell(world, id) ? 0 : world.sheet(id).spells.length > 0 ? 1 : 2;
  }
}
