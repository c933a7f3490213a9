import type { Sheet, Vitals } from '../model/combatant';
import type { Effect } from '../model/effect';
import type { Encounter } from '../model/encounter';
import type { Square } from '../model/map';
import type { Campaign, Kind, Snapshot } from '../model/state';
import type { Makeup } from '../rules/makeup';
import { Reader, type Standing } from './reader';

const INDEXED: readonly Kind[] = ['campaign', 'encounter', 'sheet', 'effect', 'duel'];

/**
 * Keeps at hand what rules read hundreds of times in a command. It goes round `find`, so it is for
 * drafts, whose reading nobody has to note.
 */
export class QuickReader extends Reader {
  private knownCampaign: Campaign | undefined;
  private knownEncounter: Encounter | undefined;
  private standings: Map<string, Standing> | undefined;
  /** A rule mostly goes on asking about the same creature. */
  private lastId: string | undefined;
  private last: Standing | undefined;

  override get campaign(): Campaign {
    return (this.knownCampaign ??= super.campaign);
  }

  override get encounter(): Encounter {
    return (this.knownEncounter ??= super.encounter);
  }

  override sheet(id: string): Sheet {
    return this.atHand(id)?.makeup.sheet ?? this.tables.sheet.get(id) ?? super.sheet(id);
  }

  override vitals(id: string): Vitals {
    return this.atHand(id)?.vitals ?? this.tables.vitals.get(id) ?? super.vitals(id);
  }

  override effectsOn(id: string): Effect[] {
    return this.atHand(id)?.makeup.effects ?? super.effectsOn(id);
  }

  override makeup(id: string): Makeup {
    return this.standingOf(id).makeup;
  }

  override name(id: string): string {
    return this.tables.sheet.get(id)?.name ?? super.name(id);
  }

  override casting(id: string): Snapshot | undefined {
    return this.tables.casting.size > 0 ? super.casting(id) : undefined;
  }

  override token(id: string): Square | undefined {
    return this.tables.token.size > 0 ? super.token(id) : undefined;
  }

  /** Takes what a reader of the very same state has worked out. */
  takeOverFrom(other: QuickReader): void {
    this.cachedIndex = other.cachedIndex;
    this.formerIndex = other.formerIndex;
    this.knownCampaign = other.knownCampaign;
    this.knownEncounter = other.knownEncounter;
    this.knownLiving = other.knownLiving;
    // A write takes from these, so they cannot be shared.
    this.standings = other.standings;
    other.standings = undefined;
  }

  protected override standingOf(id: string): Standing {
    let standing = this.atHand(id);
    if (standing) return standing;
    standing = this.standings?.get(id);
    if (!standing) (this.standings ??= new Map()).set(id, (standing = super.standingOf(id)));
    this.lastId = id;
    return (this.last = standing);
  }

  /** Drops all that may have followed from this document. */
  protected forget(kind: Kind, id: string): void {
    this.memory = undefined;
    if (kind === 'vitals') {
      this.standings?.delete(id);
      this.last = this.knownLiving = undefined;
    } else if (kind === 'houseRules' || INDEXED.includes(kind)) {
      this.cachedIndex = this.standings = this.last = undefined;
      this.knownCampaign = this.knownEncounter = this.knownLiving = undefined;
    }
  }

  /** For a change that leaves everyone in their place. */
  protected forgetEncounter(): void {
    this.memory = this.knownEncounter = undefined;
  }

  private atHand(id: string): Standing | undefined {
    return id === this.lastId ? this.last : undefined;
  }
}
