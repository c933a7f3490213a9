import { playersBoard } from '../../features/board/players-board';
import { stageView } from '../../features/duel/view';
import { nextUp, takesTurns } from '../../features/order/order';
import { knownName, playersText } from '../../features/players/secrets';
import type { ViewOf } from '../../kernel/engine/memoised';
import type { Reader } from '../../kernel/engine/reader';
import type { Place } from '../../kernel/model/encounter';
import type { LogEntry } from '../../kernel/model/log';
import type { Duel } from '../../kernel/model/state';
import { type Chip, gaugeText, isPool } from '../../kernel/model/status';
import { nameForPlayers } from '../../kernel/rules/aliases';
import type { World } from '../../kernel/rules/world';
import { capitalised } from '../../kernel/text';
import type { PlayerRow, PlayerView } from '../contract/table';

// An allow-list: everything here is picked out by name, and nothing of the GM's view is passed on.

const PLAYER_LOG_LINES = 6;

function isOpenBook(world: World, id: string): boolean {
  const { side, revealed } = world.sheet(id);
  return side === 'party' || revealed;
}

function standingOf(world: World, id: string): PlayerRow['standing'] {
  const { now: hp, max: maxHp } = world.hitPoints(id);
  if (world.sheet(id).kind === 'hazard') return null;
  if (world.health(id).state !== 'up') return 'down';
  if (hp >= maxHp) return 'healthy';
  return hp * 2 > maxHp ? 'hurt' : 'bloodied';
}

/** The gauge of one spell's uses would give that spell away. */
function poolChips(world: World, id: string): Chip[] {
  return world.ruleset
    .gauges(world, id)
    .filter(isPool)
    .map((gauge) => ({ text: gaugeText(gauge), tone: 'plain' }));
}

function chipsOf(world: World, id: string, delaying: boolean): Chip[] {
  const isOurs = (sourceId: string | null): boolean => {
    const source = world.find('sheet', sourceId ?? '');
    return source?.side === 'party' && !source.hidden;
  };
  const effects = world.effectsOn(id);
  const conditions = world.conditionsOf(id);
  const spells = new Set(
    effects.flatMap(({ spell, sourceId }) => (spell && isOurs(sourceId) ? [spell.name] : [])),
  );
  const hasPools = world.sheet(id).kind === 'creature' && isOpenBook(world, id);
  return [
    ...conditions.map(({ id: word, helps }): Chip => ({
      text: capitalised(word),
      tone: helps ? 'good' : 'danger',
    })),
    ...(delaying ? [{ text: 'Waiting', tone: 'warning' } as const] : []),
    ...[...spells].map((text): Chip => ({ text, tone: 'magic' })),
    ...(hasPools ? poolChips(world, id) : []),
  ];
}

/** As it is while the turn is elsewhere. */
export function playerRow(world: Reader, id: string): PlayerRow {
  const { side, kind } = world.sheet(id);
  const hasNumbers = kind === 'creature' && isOpenBook(world, id);
  const pending = kind === 'creature' ? world.ruleset.pendingSpell(world, id) : null;
  return {
    name: nameForPlayers(world, id),
    side,
    turn: null,
    standing: standingOf(world, id),
    hitPoints: hasNumbers ? world.hitPoints(id) : null,
    chips: chipsOf(world, id, world.place(id)?.delaying ?? false),
    spell: pending && { name: knownName(world, id, pending.name), progress: pending.progress },
  };
}

/**
 * While someone hidden is up, the turn, and with it the round, stays with the last one seen. Before
 * anyone has been seen to act, it is with the first who will.
 */
function turnAsSeen(
  world: World,
  visible: readonly Place[],
): { now: Place | undefined; round: number | null } {
  const { activeId, round } = world.encounter;
  if (!world.isFighting) return { now: undefined, round: null };
  const active = visible.find(({ id }) => id === activeId);
  if (active) return { now: active, round };
  const latest = visible.reduce((most, { spentRound }) => Math.max(most, spentRound), 1);
  const last = visible.findLast(
    ({ spentRound, tickedRound }) => spentRound === latest && tickedRound > 0,
  );
  return { now: last ?? visible.find((place) => takesTurns(world, place)), round: latest };
}

export function shownDuels(world: Reader): Duel[] {
  const id = world.shownEncounterId;
  if (id === null) return [];
  const shown = world.asIfOpen(id);
  return shown.duels.filter(({ duellistIds }) => !duellistIds.some((each) => shown.isHidden(each)));
}

function encounterView(
  world: Reader,
  entries: Iterable<LogEntry>,
  rowOf: ViewOf<PlayerRow>,
): PlayerView {
  const visible = world.encounter.order.filter(
    ({ id, vacated }) => !vacated && !world.isHidden(id),
  );
  const { now, round } = turnAsSeen(world, visible);
  const next = world.isFighting && nextUp(world, visible, now?.id ?? null);

  const log: PlayerView['log'] = [];
  for (const entry of entries) {
    const text = entry.tone === 'turn' || entry.tone === 'round' ? null : playersText(world, entry);
    if (text !== null && log.push({ text, tone: entry.tone }) === PLAYER_LOG_LINES) break;
  }

  return {
    round,
    log,
    rows: visible.flatMap((place) => {
      const row = rowOf(world, place.id);
      const isGone =
        row.side === 'foes' && row.standing === 'down' && world.health(place.id).state === 'dead';
      if (isGone && place !== now) return [];
      const turn = place === now ? 'now' : place === next ? 'next' : null;
      return turn ? { ...row, turn } : row;
    }),
    duels: shownDuels(world).map((duel) =>
      stageView(
        world,
        duel,
        (id) => isOpenBook(world, id),
        (id) => nameForPlayers(world, id),
      ),
    ),
    map: playersBoard(world, now?.id ?? null),
  };
}

/** Before any encounter is shown, the players have only themselves to look at. */
function partyView(world: Reader): PlayerView {
  const ids = world.partyIds.filter((id) => !world.isHidden(id));
  // What they do in an encounter that is not shown stays out of it.
  const rows = ids.map((id) => ({
    ...playerRow(world, id),
    chips: chipsOf(world, id, false),
    spell: null,
  }));
  return { round: null, rows, duels: [], map: null, log: [] };
}

/** `logOf` gives an encounter's entries, newest first. Only as many are read as are needed. */
export function playerView(
  world: Reader,
  logOf: (encounterId: string) => Iterable<LogEntry>,
  rowOf = playerRow,
): PlayerView {
  const id = world.shownEncounterId;
  return id === null ? partyView(world) : encounterView(world.asIfOpen(id), logOf(id), rowOf);
}
