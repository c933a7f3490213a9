import { remainingText } from '../../features/effects/effects';
import { effectTone } from '../../features/effects/view';
import type { Reader } from '../../kernel/engine/reader';
import type { Effect } from '../../kernel/model/effect';
import type { Place } from '../../kernel/model/encounter';
import { type Chip, gaugeText } from '../../kernel/model/status';
import { actionBlock } from '../../kernel/rules/offer';
import type { Condition } from '../../kernel/rules/ruleset';
import type { World } from '../../kernel/rules/world';
import { capitalised } from '../../kernel/text';
import type { RowView } from '../contract/views';

function chip(text: string | null | false | undefined, tone: Chip['tone'] = 'plain'): Chip[] {
  return text ? [{ text, tone }] : [];
}

function gaugeChips(world: World, id: string): Chip[] {
  return world.ruleset
    .gauges(world, id)
    .flatMap((gauge) => chip((gauge.max !== null || gauge.value > 0) && gaugeText(gauge)));
}

function effectChips(world: World, id: string): Chip[] {
  const effects = world.effectsOn(id).filter(({ end }) => end.kind !== 'duel');
  const toneOf = (effect: Effect): Chip['tone'] => {
    const tone = effectTone(world.ruleset, effect);
    return tone === 'plain' && world.vitals(id).temporaryFrom === effect.id ? 'good' : tone;
  };
  const isSteppedUp = (condition: Condition): boolean =>
    condition.ladder !== undefined &&
    !effects.some(({ conditions }) => conditions.includes(condition.id));
  return [
    ...world
      .conditionsOf(id)
      .filter(isSteppedUp)
      .flatMap((condition) => chip(capitalised(condition.id), 'danger')),
    ...effects.flatMap((effect) =>
      chip(
        [effect.name, remainingText(world, effect.end)].filter(Boolean).join(' · '),
        toneOf(effect),
      ),
    ),
  ];
}

function chipsOf(world: World, id: string, place: Place | undefined): Chip[] {
  const { kind, hidden, revealed, alias } = world.sheet(id);
  const { state, label } = world.health(id);
  const { nonlethal } = world.vitals(id);
  const isActor = kind === 'creature' && state !== 'dead';
  const rivalId = world.duelOf(id)?.duellistIds.find((other) => other !== id);
  const readied = place?.readied ?? null;
  return [
    ...chip(label, 'danger'),
    ...chip(rivalId && `Duelling ${world.name(rivalId)}`, 'magic'),
    ...(isActor ? world.ruleset.presentation.chips(world, id) : []),
    ...chip(place?.delaying && 'Waiting', 'warning'),
    ...chip(readied !== null && (readied ? `Readied: ${readied}` : 'Readied'), 'warning'),
    ...(isActor ? gaugeChips(world, id) : []),
    ...chip(nonlethal > 0 && `${nonlethal} nonlethal`),
    ...effectChips(world, id),
    ...chip(alias && `Known as ${alias}`),
    ...chip(hidden ? 'Hidden from players' : revealed && 'Numbers shown'),
  ];
}

/** As it is while someone else is up. */
export function rowView(world: Reader, id: string): RowView {
  const place = world.place(id);
  const { name, kind, side, hidden, revealed } = world.sheet(id);
  const { temporary } = world.vitals(id);
  const { now: hp, max: maxHp } = world.hitPoints(id);
  return {
    id,
    name,
    kind,
    side,
    hidden,
    revealed,
    hp,
    maxHp,
    temporary,
    present: place !== undefined,
    initiative: place?.initiative ?? null,
    active: false,
    delaying: place?.delaying ?? false,
    health: world.health(id).state,
    blocked: actionBlock(world, id),
    defense: kind === 'creature' ? world.ruleset.presentation.defense(world, id) : '',
    chips: chipsOf(world, id, place),
  };
}
