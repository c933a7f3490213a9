import type { z } from 'zod';
import type { Values } from '../forms/field';
import { isMember, type Sheet, type Vitals } from '../model/combatant';
import type { Effect } from '../model/effect';
import type { Encounter, Place } from '../model/encounter';
import { keyInEncounter } from '../model/keys';
import {
  byAge,
  type Campaign,
  type Documents,
  type Duel,
  type Kind,
  ONLY,
  type Snapshot,
  type State,
} from '../model/state';
import type { Health } from '../model/status';
import { oncePer } from '../once';
import { refuse } from '../refusal';
import type { Condition, Ruleset } from '../rules/ruleset';
import type { World } from '../rules/world';
import { conditionsUnder } from './conditions';
import { atWork } from './suspension';

export const GONE = 'They are no longer in this fight.';

/** The one condition that the tracker itself understands. */
export const DEAD = 'dead';

/** Look-ups that would otherwise scan a table once for each row. */
interface Index {
  effects: Effect[];
  effectsByBearer: Map<string, Effect[]>;
  duels: Duel[];
}

const NO_EFFECTS: Effect[] = [];
const NO_CONDITIONS: readonly Condition[] = [];

/** The places that are taken, by id and in turn order. */
const placesIn = oncePer((order: readonly Place[]): ReadonlyMap<string, Place> => {
  const places = new Map<string, Place>();
  for (const place of order) if (!place.vacated) places.set(place.id, place);
  return places;
});

function isSameList<Item>(first: readonly Item[], second: readonly Item[]): boolean {
  return first.length === second.length && first.every((item, index) => item === second[index]);
}

/** How someone stands follows from their vitals and these two. Rules ask it very often. */
interface Standing {
  sheet: Sheet;
  effects: Effect[];
  hitPoints?: { now: number; max: number };
  health?: Health;
}

const standings = new WeakMap<Vitals, Standing>();

/** Reads only through `find` and `state`, which is how a memoised view knows what it depends on. */
export class Reader implements World {
  protected cachedIndex: Index | undefined;
  private formerIndex: Index | undefined;
  protected readonly memory = new Map<string, unknown>();

  constructor(
    protected tables: State,
    readonly ruleset: Ruleset,
  ) {}

  get state(): State {
    return this.tables;
  }

  find<K extends Kind>(kind: K, id: string): Documents[K] | undefined {
    return this.tables[kind].get(id);
  }

  document<K extends Kind>(kind: K, id: string = ONLY): Documents[K] {
    return this.find(kind, id) ?? refuse('missing', 'That has been removed.');
  }

  get campaign(): Campaign {
    return this.document('campaign');
  }

  get encounter(): Encounter {
    return this.document('encounter', this.campaign.encounterId);
  }

  get houseRules(): Values {
    return this.document('houseRules');
  }

  get clock(): number {
    return this.document('clock').seconds;
  }

  get isFighting(): boolean {
    return this.encounter.status === 'running';
  }

  /** Until a campaign has stored one, as in format 1, it is the open one if that was ever played. */
  get shownEncounterId(): string | null {
    const shown = this.find('shown', ONLY);
    if (shown) return shown.encounterId;
    return this.encounter.status === 'prepared' ? null : this.campaign.encounterId;
  }

  get duels(): Duel[] {
    return this.index.duels;
  }

  get effects(): Effect[] {
    return this.index.effects;
  }

  get partyIds(): string[] {
    const ids: string[] = [];
    for (const [id, sheet] of this.state.sheet) if (isMember(sheet)) ids.push(id);
    return ids.sort(byAge);
  }

  /** Those in the open encounter, in turn order. */
  get presentIds(): string[] {
    return [...placesIn(this.encounter.order).keys()];
  }

  place(id: string): Place | undefined {
    return placesIn(this.encounter.order).get(id);
  }

  isPresent(id: string): boolean {
    return this.place(id) !== undefined;
  }

  isHidden(id: string): boolean {
    const sheet = this.find('sheet', id);
    if (!sheet) return this.find('leftHidden', id) !== undefined;
    return sheet.hidden || (sheet.side === 'foes' && sheet.kind === 'creature' && this.isUnmet(id));
  }

  /** In the fog, and never yet seen. */
  private isUnmet(id: string): boolean {
    const { encounterId } = this.campaign;
    return (
      Boolean(this.find('map', encounterId)?.hasFog) &&
      this.isPresent(id) &&
      !this.find('met', keyInEncounter(encounterId, id))
    );
  }

  living(): string[] {
    const isAlive = (id: string): boolean =>
      this.sheet(id).kind === 'creature' && this.health(id).state !== 'dead' && !this.isAway(id);
    return this.remembered('the living', () => this.presentIds.filter(isAlive)).slice();
  }

  isAway(id: string): boolean {
    return this.conditionsOf(id).some(({ removes }) => removes);
  }

  name(id: string): string {
    return this.find('sheet', id)?.name ?? 'someone who has left';
  }

  sheet(id: string): Sheet {
    return this.find('sheet', id) ?? refuse('missing', GONE);
  }

  vitals(id: string): Vitals {
    return this.find('vitals', id) ?? refuse('missing', GONE);
  }

  counter(id: string, counter: string): number {
    return this.vitals(id).counters[counter] ?? 0;
  }

  hitPoints(id: string): { now: number; max: number } {
    const standing = this.standingOf(id);
    if (standing.hitPoints) return standing.hitPoints;
    const shift = this.ruleset.combat.hitPointShift?.(this, id) ?? 0;
    const hitPoints = { now: this.vitals(id).hp + shift, max: standing.sheet.maxHp + shift };
    return (standing.hitPoints = hitPoints);
  }

  health(id: string): Health {
    return (this.standingOf(id).health ??= this.healthNow(id));
  }

  private standingOf(id: string): Standing {
    const vitals = this.vitals(id);
    const sheet = this.sheet(id);
    const effects = this.effectsOn(id);
    let standing = standings.get(vitals);
    if (standing?.sheet !== sheet || standing.effects !== effects)
      standings.set(vitals, (standing = { sheet, effects }));
    return standing;
  }

  private healthNow(id: string): Health {
    if (this.hasCondition(id, DEAD)) return { state: 'dead', label: null };
    if (this.sheet(id).kind === 'hazard') return { state: 'up', label: null };
    return this.ruleset.health(this, id);
  }

  effectsOn(id: string): Effect[] {
    return this.index.effectsByBearer.get(id) ?? NO_EFFECTS;
  }

  conditionsOf(id: string): readonly Condition[] {
    const effects = this.effectsOn(id);
    return effects === NO_EFFECTS
      ? NO_CONDITIONS
      : conditionsUnder(this.ruleset.conditions, effects);
  }

  hasCondition(id: string, condition: string): boolean {
    return this.conditionsOf(id).some((other) => other.id === condition);
  }

  incapacity(id: string): string | null {
    const { state, label } = this.health(id);
    if (state !== 'up') return (label ?? state).toLowerCase();
    return this.conditionsOf(id).find(({ incapacitates }) => incapacitates)?.id ?? null;
  }

  duelOf(id: string): Duel | undefined {
    return this.duels.find(({ over, duellistIds }) => !over && duellistIds.includes(id));
  }

  casting(id: string): Snapshot | undefined {
    return this.find('casting', keyInEncounter(this.campaign.encounterId, id));
  }

  /** The same campaign with another encounter open. */
  asIfOpen(encounterId: string): Reader {
    if (encounterId === this.campaign.encounterId) return this;
    const campaign = new Map([[ONLY, { ...this.campaign, encounterId }]]);
    return new Reader({ ...this.state, campaign }, this.ruleset);
  }

  checked<Value>(schema: z.ZodType<Value>, data: unknown): Value {
    return schema.parse(data);
  }

  remembered<Value>(key: string, workOut: () => Value): Value {
    let value = this.memory.get(key);
    if (value === undefined) this.memory.set(key, (value = workOut()));
    return value as Value;
  }

  /** Spares a reader of the very same state the work that the other has done. */
  takeOverFrom(other: Reader): void {
    this.cachedIndex = other.cachedIndex;
    this.formerIndex = other.formerIndex;
  }

  private get index(): Index {
    return (this.cachedIndex ??= this.buildIndex());
  }

  private buildIndex(): Index {
    const places = placesIn(this.encounter.order);
    const duels = [...this.state.duel.values()]
      .filter(({ encounterId }) => encounterId === this.campaign.encounterId)
      .sort((first, second) => byAge(first.id, second.id));
    const isInPlay = ({ bearerIds, end, area }: Effect): boolean => {
      if (end.kind === 'duel') return duels.some(({ id }) => id === end.duelId);
      if (area?.encounterId) return area.encounterId === this.campaign.encounterId;
      return bearerIds.some((id) => places.has(id) || this.find('sheet', id)?.side === 'party');
    };
    const effects = [...this.state.effect.values()]
      .filter(isInPlay)
      .sort((first, second) => byAge(first.id, second.id));

    const effectsByBearer = new Map<string, Effect[]>();
    for (const effect of effects) {
      for (const id of effect.bearerIds) {
        effectsByBearer.set(id, [...(effectsByBearer.get(id) ?? []), effect]);
      }
    }
    // What is worked out from a list is kept for as long as it is the very same one.
    for (const [id, borne] of effectsByBearer) {
      const [before, list] = [this.formerIndex?.effectsByBearer.get(id), atWork(borne)];
      effectsByBearer.set(id, before && isSameList(before, list) ? before : list);
    }
    return (this.formerIndex = { effects, effectsByBearer, duels });
  }
}
