import { NO_OUTLOOK, type Outlook } from '../../actions/reading/outlook';
import type { World } from '../../kernel/rules/world';
import type { Deed } from './deed';
import { deedsOf, isOfUse } from './deeds';
import { livingOn, opposite } from './table';
import type { Spell } from '../../kernel/model/combatant';

/** What one combatant can do. It is weighed once, as the fight stood when they were first seen. */
export class Repertoire {
  readonly deeds: Deed[] = [];
  /** Those that do nothing here which a rehearsal can weigh. */
  readonly useless: Deed[] = [];
  private readonly counterable = new WeakMap<Spell, boolean>();
  private knownThreat: number | undefined;

  constructor(
    private readonly world: World,
    private readonly id: string,
  ) {
    for (const deed of deedsOf(world, id))
      (isOfUse(world, id, deed) ? this.deeds : this.useless).push(deed);
  }

  /** Whoever has come since is taken to be like the first of their side. */
  outlook(now: World, deed: Deed, targetId: string): Outlook {
    const like = this.world.isPresent(targetId)
      ? targetId
      : livingOn(this.world, now.sheet(targetId).side)[0];
    return like ? deed.outlook(like) : NO_OUTLOOK;
  }

  /** Nothing is staked on someone who has come since. */
  isWastedOn(deed: Deed, targetId: string): boolean {
    return !this.world.isPresent(targetId) || deed.isWastedOn?.(targetId) === true;
  }

  couldCounter(spell: Spell): boolean {
    let could = this.counterable.get(spell);
    could ??= Boolean(this.world.ruleset.rehearsing.counter?.chance(this.world, this.id, spell));
    this.counterable.set(spell, could);
    return could;
  }

  /** The damage that one of their turns is good for. */
  get threat(): number {
    return (this.knownThreat ??= this.bestDamage());
  }

  private bestDamage(): number {
    const foes = livingOn(this.world, opposite(this.world.sheet(this.id).side));
    const meanOf = (deed: Deed): number =>
      foes.reduce((sum, foe) => sum + deed.outlook(foe).damage, 0) /
      (foes.length || 1) /
      deed.turns;
    return Math.max(1, ...this.deeds.map(meanOf));
  }
}

/** The repertoires of those who start the fight. No run adds to it, so none depends on another. */
export type Playbook = ReadonlyMap<string, Repertoire>;

export function playbookOf(world: World): Playbook {
  return new Map(world.living().map((id) => [id, new Repertoire(world, id)]));
}
