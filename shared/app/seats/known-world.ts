import { isInSight, knownTo } from '../../features/fog/fog';
import { bodyOf, mapOf } from '../../features/map/survey';
import { Reader } from '../../kernel/engine/reader';
import { keyInEncounter } from '../../kernel/model/keys';
import type { Sheet, Vitals } from '../../kernel/model/combatant';
import type { Effect } from '../../kernel/model/effect';
import { emptyState, type State } from '../../kernel/model/state';
import { keepingLast } from '../../kernel/once';
import { nameForPlayers, renamed, UNKNOWN_SPELL } from '../../kernel/rules/aliases';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { capitalised, listed } from '../../kernel/text';
import { isGmElsewhere, isOpenEncounterShown } from './control';
import { spaceOf } from '../../features/sheets/space';

// The campaign as the players know it, built up from nothing. A seat's sheet, offers, forms and
// refusals are worked out by the usual rules on this state, so they cannot hold what is not in it.

const STAND_IN_HIT_POINTS = 100;

const UNSEEN = 'someone';

/** Has no place in the order. It is there because the party's own effects can point at someone unseen. */
const NOBODY_KNOWN: Sheet = {
  name: UNSEEN,
  alias: '',
  kind: 'creature',
  side: 'foes',
  hidden: false,
  revealed: false,
  size: 1,
  portraitId: null,
  maxHp: STAND_IN_HIT_POINTS,
  initiativeBonus: 0,
  hitDice: '',
  notes: '',
  statBlock: '',
  stats: {},
  spells: [],
};
const UP: Vitals = {
  hp: STAND_IN_HIT_POINTS,
  temporary: 0,
  temporaryFrom: null,
  nonlethal: 0,
  counters: {},
};
const DOWN: Vitals = { ...UP, hp: -1 };

/** A foe is a name, a size, and on its feet or not. */
function asKnown(world: Reader, id: string): { sheet: Sheet; vitals: Vitals } {
  const sheet = world.sheet(id);
  if (sheet.side === 'party') return { sheet, vitals: world.vitals(id) };
  // The party's own effects are known, and will change the size by themselves.
  const unknown = world
    .effectsOn(id)
    .filter(({ sourceId }) => world.find('sheet', sourceId ?? '')?.side !== 'party');
  const size = spaceOf(world, id, unknown);
  return {
    sheet: { ...NOBODY_KNOWN, name: nameForPlayers(world, id), kind: sheet.kind, size },
    vitals: world.health(id).state === 'up' ? UP : DOWN,
  };
}

/** Those whom a player can see or aim at. */
function knownIds(world: Reader, ownId: string | null): string[] {
  const isShown = isOpenEncounterShown(world);
  const lit = isShown && mapOf(world)?.hasFog ? knownTo(world).lit : null;
  return [...new Set([...world.partyIds, ...(isShown ? world.presentIds : [])])].filter((id) => {
    if (world.isHidden(id)) return id === ownId;
    if (world.sheet(id).side === 'party') return true;
    const body = bodyOf(world, id);
    return world.health(id).state !== 'dead' && (!lit || !body || isInSight(lit, body));
  });
}

/** The party's own doing, or the GM's or a rule's that is no spell. */
function isFamiliar(world: Reader, { sourceId, spell }: Effect): boolean {
  return sourceId === null ? spell === null : world.find('sheet', sourceId)?.side === 'party';
}

const feltEffects = new WeakMap<Effect, Effect>();

/** Of what a foe has done to them, the party knows what it does to their numbers, and no more. */
function asFelt(effect: Effect): Effect {
  const { id, bearerIds, conditions, bonuses, origin, tie, marks, amount, onlyForSpellId } = effect;
  const { suspends, within } = effect;
  const felt = feltEffects.get(effect) ?? {
    ...{ id, bearerIds, conditions, bonuses, origin, tie, marks, amount, onlyForSpellId },
    ...{ suspends, within },
    name: capitalised(listed(conditions) || UNKNOWN_SPELL),
    sourceId: effect.sourceId,
    end: { kind: 'manual' },
    spell: effect.spell && { name: UNKNOWN_SPELL, level: 0, casterLevel: 0, dispelBonus: 0 },
  };
  feltEffects.set(effect, felt);
  return felt;
}

/** Whether it is suspended can be felt too, and that goes by its kinds and its level. */
function asFeltOn(world: Reader, effect: Effect, bearerIds: readonly string[]): Effect {
  const felt = asFelt(effect);
  const maySuspend = (id: string): boolean => world.effectsOn(id).some(({ suspends }) => suspends);
  if (!bearerIds.some(maySuspend)) return felt;
  const spell = felt.spell && { ...felt.spell, level: effect.spell?.level ?? 0 };
  return { ...felt, kinds: effect.kinds, spell };
}

function knownEffects(world: Reader, known: ReadonlySet<string>): Effect[] {
  const isOurs = (id: string | null): boolean => world.find('sheet', id ?? '')?.side === 'party';
  return world.effects.flatMap((effect) => {
    const isOwnDoing = isOurs(effect.sourceId);
    const bearerIds = effect.bearerIds.filter((id) => known.has(id) && (isOwnDoing || isOurs(id)));
    if (bearerIds.length === 0) return [];
    const told = isFamiliar(world, effect) ? effect : asFeltOn(world, effect, bearerIds);
    return bearerIds.length === effect.bearerIds.length ? told : { ...told, bearerIds };
  });
}

function knownState(world: Reader, ownId: string | null): State {
  const { state, encounter } = world;
  const { encounterId } = world.campaign;
  const ids = knownIds(world, ownId);
  const known = new Set(ids);
  const isOurs = (id: string): boolean => world.sheet(id).side === 'party';
  const keyed = <Document>(table: ReadonlyMap<string, Document>, keys: string[]): typeof table =>
    new Map(keys.flatMap((key) => (table.has(key) ? [[key, table.get(key) as Document]] : [])));
  const inEncounter = (some: string[]): string[] =>
    some.map((id) => keyInEncounter(encounterId, id));
  const ifKnown = (id: string | null): string | null => (id && known.has(id) ? id : null);
  const isShown = isOpenEncounterShown(world);
  const duels = world.duels.filter(({ duellistIds }) => duellistIds.some((id) => known.has(id)));
  const order = encounter.order
    .filter(({ id, vacated }) => vacated || known.has(id))
    .map((place) => (place.vacated || isOurs(place.id) ? place : { ...place, readied: null }));
  const played = {
    ...encounter,
    order,
    activeId: ifKnown(encounter.activeId),
    interruptingId: ifKnown(encounter.interruptingId),
  };
  const everyone = [...state.sheet.keys()].map((id) => ({
    id,
    ...(known.has(id) ? asKnown(world, id) : { sheet: NOBODY_KNOWN, vitals: UP }),
  }));
  return {
    ...emptyState(),
    campaign: state.campaign,
    houseRules: state.houseRules,
    clock: state.clock,
    serial: state.serial,
    encounter: new Map([[encounterId, played]]),
    sheet: new Map(everyone.map(({ id, sheet }) => [id, sheet])),
    vitals: new Map(everyone.map(({ id, vitals }) => [id, vitals])),
    casting: keyed(state.casting, inEncounter(ids.filter(isOurs))),
    effect: new Map(knownEffects(world, known).map((effect) => [effect.id, effect])),
    duel: new Map(duels.map((duel) => [duel.id, duel])),
    token: keyed(state.token, isShown ? inEncounter(ids) : []),
  };
}

const worldFor = keepingLast((state: State, ruleset: Ruleset, ownId: string | null) => {
  const world = new Reader(state, ruleset);
  const played = isGmElsewhere(world) && world.shownEncounterId;
  return new Reader(knownState(played ? world.asIfOpen(played) : world, ownId), ruleset);
});

/** It is one and the same for all seats, except that of a character who is hidden from the rest. */
export function knownWorld(world: Reader, seatId: string): Reader {
  return worldFor(world.state, world.ruleset, world.isHidden(seatId) ? seatId : null);
}

export function isKnownTo(world: Reader, seatId: string, id: string): boolean {
  return knownWorld(world, seatId).find('sheet', id) !== NOBODY_KNOWN;
}

/** Each name that a rule could write, with what the seat calls its bearer. Those that it knows come last, and win. */
function knownNames(world: Reader, seatId: string): [name: string, known: string][] {
  const shown = world.shownEncounterId === null ? null : world.asIfOpen(world.shownEncounterId);
  const ids = [...world.presentIds, ...(shown?.presentIds ?? []), ...world.partyIds];
  const isMet = (id: string): boolean =>
    !(shown ?? world).isHidden(id) && (world.sheet(id).side === 'party' || !!shown?.isPresent(id));
  const isKnown = (id: string): boolean => id === seatId || isMet(id);
  const secret = [
    ...[...world.state.leftHidden.values()].map(({ name }) => name),
    ...ids.filter((id) => !isKnown(id)).map((id) => world.name(id)),
  ];
  return [
    ...secret.map((name): [string, string] => [name, UNSEEN]),
    ...ids
      .filter(isKnown)
      .map((id): [string, string] => [world.name(id), nameForPlayers(world, id)]),
  ];
}

/** A text of the rules', with aliases for names, and nobody named who is hidden. */
export function withKnownNames(world: Reader, seatId: string, text: string): string {
  const names = world.remembered(`names known to ${seatId}`, () => knownNames(world, seatId));
  return renamed(text, new Map(names.filter(([name]) => text.includes(name))));
}
