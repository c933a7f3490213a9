import type { z } from 'zod';
import type { Values } from '../forms/field';
import { isMember, type Sheet, type Vitals } from '../model/combatant';
import type { Effect } from '../model/effect';
import type { Encounter, Place } from '../model/encounter';
import { keyInEncounter } from '../model/keys';
import type { Square } from '../model/map';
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
import { refuse } from '../refusal';
import { type Makeup, makeupOf } from '../rules/makeup';
import type { Condition, Ruleset } from '../rules/ruleset';
import type { World } from '../rules/world';
import { conditionsUnder } from './conditions';
import { type Index, indexOf } from './look-ups';

export const GONE = 'They are no longer in this fight.';

/** The one condition that the tracker itself understands. */
export const DEAD = 'dead';

const NO_EFFECTS: Effect[] = [];
const NO_CONDITIONS: readonly Condition[] = [];

/** How someone stands follows from their vitals and their makeup. Rules ask it very often. */
export interface Standing {
  makeup: Makeup;
  vitals: Vitals;
  hitPoints: { now: number; max: number } | null;
  health: Health | null;
}

const standings = new WeakMap<Vitals, Standing>();

/** Reads only through `find` and `state`, which is how a memoised view knows what it depends on. */
export class Reader implements World {
  protected cachedIndex: Index | undefined;
  protected formerIndex: Index | undefined;
  protected knownLiving: string[] | undefined;
  protected memory: Map<string, unknown> | undefined;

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
    return this.encounter.order.filter(({ vacated }) => !vacated).map(({ id }) => id);
  }

  place(id: string): Place | undefined {
    const position = this.index.positions.get(id);
    return position === undefined ? undefined : this.encounter.order[position];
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
    return (this.knownLiving ??= this.presentIds.filter(isAlive)).slice();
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

  makeup(id: string): Makeup {
    return makeupOf(this.sheet(id), this.effectsOn(id));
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
    const hitPoints = { now: standing.vitals.hp + shift, max: standing.makeup.sheet.maxHp + shift };
    return (standing.hitPoints = hitPoints);
  }

  health(id: string): Health {
    return (this.standingOf(id).health ??= this.healthNow(id));
  }

  protected standingOf(id: string): Standing {
    const vitals = this.vitals(id);
    const makeup = makeupOf(this.sheet(id), this.effectsOn(id));
    let standing = standings.get(vitals);
    if (standing?.makeup !== makeup)
      standings.set(vitals, (standing = { makeup, vitals, hitPoints: null, health: null }));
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

  token(id: string): Square | undefined {
    return this.find('token', keyInEncounter(this.campaign.encounterId, id));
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
    const memory = (this.memory ??= new Map<string, unknown>());
    let value = memory.get(key);
    if (value === undefined) memory.set(key, (value = workOut()));
    return value as Value;
  }

  private get index(): Index {
    return (this.cachedIndex ??= this.formerIndex = indexOf(this, this.formerIndex));
  }
}
