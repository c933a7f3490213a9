import { notingHealth, watchingHealth } from '../../actions/damage/life';
import { grantTemporary } from '../../actions/damage/wounds';
import { firing } from '../../actions/running/triggers';
import type { Draft } from '../../kernel/engine/draft';
import { type Consequence, raiseFact } from '../../kernel/model/consequence';
import type { Duration, Effect, EffectEnd, TurnEdge } from '../../kernel/model/effect';
import { byAge, ONLY } from '../../kernel/model/state';
import type { World } from '../../kernel/rules/world';
import { capitalised, counted, listed } from '../../kernel/text';
import { hasComeUp } from '../order/order';
import { THIS_ROUND_MARK } from './marks';
import { timeLeftText } from './time-left';

type AddEffect = Extract<Consequence, { type: 'addEffect' }>;

export function endOf(world: World, duration: Duration): EffectEnd {
  if (duration.kind === 'seconds') return { kind: 'clock', at: world.clock + duration.seconds };
  if (duration.kind !== 'rounds') return duration;
  const anchorId = duration.anchorId ?? world.encounter.activeId;
  const roundsLeft = duration.rounds - (hasComeUp(world, anchorId) ? 0 : 1);
  return { kind: 'turn', roundsLeft, edge: duration.edge, anchorId };
}

/** How many more times the anchor's turn comes before a timer ends. */
export function roundsToGo(world: World, end: Extract<EffectEnd, { kind: 'turn' }>): number {
  return end.roundsLeft + (hasComeUp(world, end.anchorId) ? 0 : 1);
}

/** Leaves or ends a fight without lengthening or shortening the timers that carry over. */
export function keepingTimers(draft: Draft, change: () => void): void {
  const toGo = new Map(
    draft.effects.map(({ id, end }) => [id, end.kind === 'turn' ? roundsToGo(draft, end) : 0]),
  );
  change();
  for (const { id, end } of draft.effects) {
    const rounds = toGo.get(id);
    if (end.kind !== 'turn' || rounds === undefined) continue;
    const roundsLeft = end.roundsLeft + rounds - roundsToGo(draft, end);
    draft.patch('effect', id, { end: { ...end, roundsLeft } });
  }
}

/** "3 rounds", "until a rest", or nothing for an effect without an end of its own. */
export function remainingText(world: World, end: EffectEnd): string {
  switch (end.kind) {
    case 'turn': {
      const rounds = roundsToGo(world, end);
      return rounds <= 0 ? 'ending' : counted(rounds, 'round');
    }
    case 'clock':
      return timeLeftText(end.at - world.clock);
    case 'rest':
      return 'until a rest';
    case 'duel':
      return 'duel';
    case 'manual':
      return '';
  }
}

function bearersText(world: World, bearerIds: readonly string[]): string {
  return listed(bearerIds.map((id) => world.name(id)));
}

export function addEffect(draft: Draft, { plan, temporary, ...rest }: AddEffect): Consequence[] {
  const bearerIds = rest.bearerIds.filter((id) => draft.state.sheet.has(id));
  if (bearerIds.length === 0) return [];
  const { duration, ...traits } = plan;
  const effect = { ...traits, id: draft.newId('effect'), bearerIds, end: endOf(draft, duration) };
  const conditionsBefore = bearerIds.map((id) => draft.conditionsOf(id));
  const health = watchingHealth(draft, bearerIds, () => draft.put('effect', effect.id, effect));

  // A duel announces its own wards.
  if (duration.kind !== 'duel') {
    const remaining = remainingText(draft, effect.end);
    const text = plan.area
      ? `${plan.name} stays on the field${remaining && ` for ${remaining}`}.`
      : `${bearersText(draft, bearerIds)}: ${plan.name}${remaining && `, ${remaining}`}.`;
    const about = bearerIds.filter((id) => !draft.sheet(id).hidden);
    const told = { text: `${bearersText(draft, about)}: ${listed(plan.conditions)}.`, about };
    const isSeen = about.length > 0 && plan.conditions.length > 0;
    const conditions = capitalised(listed(plan.conditions));
    draft.log({
      text,
      tone: plan.spell ? 'magic' : 'plain',
      // A spell's name does not say what state it leaves its bearer in.
      ...(!plan.name.startsWith(conditions) && { detail: conditions }),
      ...(isSeen && { told }),
    });
  }
  for (const [index, id] of bearerIds.entries()) {
    const steppedUp = draft
      .conditionsOf(id)
      .find(
        (each) =>
          each.ladder &&
          !conditionsBefore[index]?.includes(each) &&
          !plan.conditions.includes(each.id),
      );
    if (steppedUp) draft.announce(`${draft.name(id)} is now ${steppedUp.id}.`, [id], 'danger');
  }
  for (const id of temporary ? bearerIds : []) {
    draft.log({
      text: `${draft.name(id)} ${grantTemporary(draft, id, temporary ?? 0, effect.id)}.`,
    });
  }
  const gained = bearerIds.flatMap((id) =>
    plan.conditions.map((condition) => raiseFact({ type: 'conditionGained', id, condition })),
  );
  return [...health, ...gained, ...firing(effect, 'appeared', effect.area?.insideIds ?? [])];
}

/** A counter whose name ends in an effect's id, as that of its charges does, means nothing without it. */
function dropCounters(draft: Draft, id: string, effect: Effect): void {
  const all = Object.entries(draft.vitals(id).counters);
  const kept = all.filter(([counter]) => !counter.endsWith(`/${effect.id}`));
  if (kept.length < all.length) draft.patch('vitals', id, { counters: Object.fromEntries(kept) });
}

/** Ends an effect for some of its bearers, or for all. */
export function endEffect(draft: Draft, effect: Effect, ids = effect.bearerIds): void {
  if (!draft.find('effect', effect.id)) return;
  const bearerIds = effect.bearerIds.filter((id) => !ids.includes(id));
  notingHealth(draft, ids, () => {
    if (bearerIds.length > 0) draft.patch('effect', effect.id, { bearerIds });
    else draft.remove('effect', effect.id);
    for (const id of ids) {
      if (effect.marks || effect.triggers) dropCounters(draft, id, effect);
      if (draft.vitals(id).temporaryFrom === effect.id)
        draft.patch('vitals', id, { temporary: 0, temporaryFrom: null });
    }
  });
  if (effect.area && bearerIds.length === 0)
    for (const other of [...draft.state.effect.values()])
      if (other.within === effect.id) outOfItsArea(draft, other);
  const isTied = ({ tie }: Effect): boolean => tie !== undefined && tie === effect.tie;
  const tied =
    bearerIds.length === 0 && effect.tie && [...draft.state.effect.values()].find(isTied);
  if (tied) endEffect(draft, tied);
}

/** Ends an effect that came from an area, or starts the time for which it lingers. */
export function outOfItsArea(draft: Draft, effect: Effect, ids = effect.bearerIds): void {
  const { lingers, ...kept } = effect;
  const bearerIds = effect.bearerIds.filter((id) => ids.includes(id));
  if (bearerIds.length === 0) return;
  endEffect(draft, effect, bearerIds);
  if (!lingers) return;
  delete kept.within;
  const [id, end] = [draft.newId('effect'), endOf(draft, lingers)];
  draft.put('effect', id, { ...kept, id, bearerIds, end });
  const names = bearersText(draft, bearerIds);
  draft.log({ text: `${effect.name} lingers on ${names} for ${remainingText(draft, end)}.` });
}

export function expire(draft: Draft, effect: Effect, ids = effect.bearerIds): void {
  // One that was tied to another may have gone with it.
  if (!draft.find('effect', effect.id)) return;
  endEffect(draft, effect, ids);
  draft.log({
    text: effect.area
      ? `${effect.name} is gone from the field.`
      : `${effect.name} ends on ${bearersText(draft, ids)}.`,
  });
}

export function absorb(draft: Draft, effectId: string, points: number): void {
  const effect = draft.find('effect', effectId);
  if (!effect) return;
  const { wards, amount = 0 } = effect;
  const left = (wards?.absorbs ?? amount) - points;
  if (left <= 0) expire(draft, effect);
  else
    draft.patch(
      'effect',
      effectId,
      wards?.absorbs ? { wards: { ...wards, absorbs: left } } : { amount: left },
    );
}

function isForTheRound({ marks }: Effect): boolean {
  return marks?.[THIS_ROUND_MARK] === true;
}

export function expireAtTurn(draft: Draft, placeId: string, edge: TurnEdge): void {
  for (const effect of draft.effects) {
    const { end } = effect;
    if (end.kind !== 'turn' || end.roundsLeft > 0 || isForTheRound(effect)) continue;
    if (end.anchorId === placeId && end.edge === edge) expire(draft, effect);
  }
}

/** What lasts to the end of the turn under way, also if whoever has it was moved off its count. */
export function expireWithTurn(draft: Draft): void {
  for (const effect of draft.effects) {
    const { end } = effect;
    if (end.kind !== 'turn' || end.roundsLeft > 0 || end.edge !== 'end') continue;
    if (hasComeUp(draft, end.anchorId) && !isForTheRound(effect)) expire(draft, effect);
  }
}

/** The turn and the round under way end with the fight. Other timers carry over. */
export function expireWithFight(draft: Draft): void {
  expireWithTurn(draft);
  for (const effect of draft.effects.filter(isForTheRound)) expire(draft, effect);
}

function secondsLeft(world: World, end?: EffectEnd): number {
  if (end?.kind === 'clock') return Math.max(1, end.at - world.clock);
  if (end?.kind !== 'turn') return Infinity;
  return Math.max(1, end.roundsLeft + 1) * world.ruleset.secondsPerRound;
}

/** Moves the campaign clock. It pauses where an area ends, since what lingers is timed from then. */
export function passTime(draft: Draft, seconds: number): void {
  const areaOf = ({ within }: Effect): Effect | undefined =>
    draft.effects.find(({ id }) => id === within);
  // The party has left behind an area that is in another encounter.
  for (const effect of draft.effects)
    if (effect.within && !areaOf(effect))
      outOfItsArea(
        draft,
        effect,
        effect.bearerIds.filter((id) => draft.isPresent(id)),
      );
  const pauses = draft.effects.flatMap((effect) =>
    effect.lingers ? secondsLeft(draft, areaOf(effect)?.end) : [],
  );
  const first = Math.min(seconds, ...pauses);
  runTimers(draft, first);
  if (first < seconds) passTime(draft, seconds - first);
}

/** Round timers run only for the party and the open encounter. */
function runTimers(draft: Draft, seconds: number): void {
  draft.put('clock', ONLY, { seconds: draft.clock + seconds });
  const rounds = Math.floor(seconds / draft.ruleset.secondsPerRound);
  for (const effect of draft.effects) {
    const { end } = effect;
    if (end.kind !== 'turn' || !draft.find('effect', effect.id)) continue;
    if (end.roundsLeft < rounds) expire(draft, effect);
    else draft.patch('effect', effect.id, { end: { ...end, roundsLeft: end.roundsLeft - rounds } });
  }
  const overdue = [...draft.state.effect.values()]
    .filter(({ end }) => end.kind === 'clock' && end.at <= draft.clock)
    .sort((first, second) => byAge(first.id, second.id));
  for (const effect of overdue) expire(draft, effect);
}
