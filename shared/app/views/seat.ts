import { usesGauges } from '../../features/abilities/uses';
import { routinesOf, routineText } from '../../features/attacks/routines';
import { contextOf } from '../../features/duel/running';
import { effectView } from '../../features/effects/view';
import type { ViewOf } from '../../kernel/engine/memoised';
import type { Reader } from '../../kernel/engine/reader';
import type { Effect } from '../../kernel/model/effect';
import { type Chip, gaugeText } from '../../kernel/model/status';
import { nameForPlayers, UNKNOWN_SPELL } from '../../kernel/rules/aliases';
import type { CharacterView, Listed, SeatOffer, SeatView } from '../contract/seat';
import type { PlayerView } from '../contract/table';
import { mayEndTurn, rightsOf, whoIsUp } from '../seats/control';
import { knownWorld, withKnownNames } from '../seats/known-world';
import { ownMover } from '../seats/moving';
import { type OwnOffer, ownOffers } from '../seats/offers';
import { membersAsked, ownQuestion } from '../seats/questions';
import { shownDuels } from './player';

// An allow-list, as the players' view is. What is the seat's own is read from what the players know.

function dotted(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function effectLine(known: Reader, id: string, effect: Effect): Listed {
  const isOurs = known.find('sheet', effect.sourceId ?? '')?.side === 'party';
  const spell = effect.spell?.name === UNKNOWN_SPELL ? null : effect.spell;
  const told = { ...effect, spell, sourceId: isOurs ? effect.sourceId : null };
  const { name, remaining, detail } = effectView(known, id, told);
  return { name, detail: dotted(remaining, detail) };
}

/** Of the world that the players know. */
export function characterView(known: Reader, id: string): CharacterView {
  const { presentation } = known.ruleset;
  const { name, spells } = known.sheet(id);
  const { temporary, nonlethal } = known.vitals(id);
  const {
    subtitle,
    figures,
    moreFigures = [],
    defences = [],
    lines,
  } = presentation.summary(known, id);
  const ailments = [known.health(id).label, nonlethal > 0 && `${nonlethal} nonlethal`];
  return {
    id,
    name,
    subtitle,
    hitPoints: { ...known.hitPoints(id), temporary },
    chips: [
      ...ailments.flatMap((text): Chip[] => (text ? [{ text, tone: 'danger' }] : [])),
      ...presentation.chips(known, id),
    ],
    gauges: [...known.ruleset.gauges(known, id), ...usesGauges(known, id)]
      .filter(({ max, value }) => max !== null || value > 0)
      .map(gaugeText),
    figures: [...figures, ...moreFigures].map(({ label, value }) => ({ label, value })),
    lines: [...defences, ...lines],
    effects: known.effectsOn(id).map((effect) => effectLine(known, id, effect)),
    attacks: routinesOf(known, id).map((routine) => ({
      name: routine.label,
      detail: routineText(known, id, routine),
    })),
    spells: spells
      .toSorted((first, second) => first.level - second.level)
      .map((spell) => ({ name: spell.name, detail: presentation.spellSummary(known, id, spell) })),
  };
}

function offerView({ actorId, offer }: OwnOffer): SeatOffer {
  const { id, kind, label, brief, detail = '', urgent = false } = offer;
  // A phone has no keys.
  const blocked = offer.blocked?.replace(/press \w to /, '') ?? null;
  return { id, kind, label, actorId, blocked, detail: brief || detail, isUrgent: urgent };
}

function ownDuel(world: Reader, seatId: string): SeatView['duel'] {
  const duels = shownDuels(world);
  const duel = duels.findLast(({ duellistIds }) => duellistIds.includes(seatId));
  if (!duel) return null;
  return { index: duels.indexOf(duel), end: contextOf(duel).leftId === seatId ? 'left' : 'right' };
}

/** `table` is the players' view of the same world. */
export function seatView(
  world: Reader,
  seatId: string,
  table: PlayerView,
  characterOf: ViewOf<CharacterView> = characterView,
): SeatView {
  const known = knownWorld(world, seatId);
  const character = characterOf(known, seatId);
  // An effect can be named after whoever it is aimed at.
  const effects = character.effects.map(({ name, detail }) => ({
    name: withKnownNames(world, seatId, name),
    detail: withKnownNames(world, seatId, detail),
  }));
  const upId = whoIsUp(world, seatId);
  const question = ownQuestion(world, seatId);
  const others = membersAsked(world)
    .filter((id) => id !== seatId && !world.isHidden(id))
    .map((id) => nameForPlayers(world, id));
  const isHeldUp = upId !== null && !question && world.document('agenda').open !== null;
  return {
    table,
    rights: rightsOf(world),
    character: effects.length > 0 ? { ...character, effects } : character,
    nameAtTable: nameForPlayers(world, seatId),
    duel: ownDuel(world, seatId),
    up: upId && known.name(upId),
    question,
    waitingFor: others.length === 0 && isHeldUp ? ['the GM'] : others,
    offers: ownOffers(world, seatId).map(offerView),
    canEndTurn: mayEndTurn(world, seatId),
    mover: ownMover(world, seatId),
  };
}
