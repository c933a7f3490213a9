import type { Reader } from '../../kernel/engine/reader';
import type { Side } from '../../kernel/model/combatant';
import type { Barrier, BattleMap, Runs, Square } from '../../kernel/model/map';
import type { Duel } from '../../kernel/model/state';
import type { World } from '../../kernel/rules/world';
import { areasIn } from '../areas/areas';
import { squaresOfLine } from '../duel/line';
import { type End, zoneOf } from '../duel/orb';
import { contextOf } from '../duel/running';
import { isFoeFirst, type StageView } from '../duel/view';
import { knownTo } from '../fog/fog';
import type { Tile } from '../fog/tiles';
import { type Body, centreOf, type Point } from '../map/grid';
import type { Stride } from '../map/stride';
import { barriersOf, bodyOf, mapOf, roughOf } from '../map/survey';
import { strideOf } from '../opportunities/footwork';

export interface MapView extends BoardView, Pick<BattleMap, 'asksFirst'> {
  /** Null without fog. */
  sight: Sight | null;
  /** The squares that the open question, or the map's last ruling, is about. */
  trace: Square[];
  /** Of whoever is up, in a game that has speeds. */
  stride: Stride | null;
}

export interface TokenView extends Body {
  /** The combatant's id for the GM. Players get a key that says nothing of who else there is. */
  id: string;
  name: string;
  side: Side;
  portraitId: string | null;
  hidden: boolean;
  active: boolean;
  down: boolean;
  casting: boolean;
  /** The share of its hit points that is left. Of most foes the players get only a rough one. */
  health: number | null;
  conditions: { name: string; helps: boolean }[];
}

export interface BeamView
  extends Record<End, Point>, Pick<StageView, 'zones' | 'zone' | 'ending' | 'isFoeFirst'> {
  squares: Square[];
}

/** All that the players have seen, and the part of it that they see now. */
export interface Sight {
  seen: Runs;
  lit: Runs;
}

export interface FogView extends Sight {
  /** In place of the picture. */
  tiles: Tile[];
}

export interface BoardView extends Omit<BattleMap, 'asksFirst' | 'hasFog'> {
  barriers: Barrier[];
  doors: Barrier[];
  /** Only in the players' view of a map with fog. */
  fog: FogView | null;
  tokens: TokenView[];
  beams: BeamView[];
  /** What spells have left on the field. The players are not told its name. */
  areas: { name: string; squares: Square[] }[];
}

/** As it is while someone else is up. Null if it is not on the map. */
export function tokenView(world: World, id: string): TokenView | null {
  const body = bodyOf(world, id);
  if (!body) return null;
  const { name, kind, side, portraitId, hidden } = world.sheet(id);
  const down = world.health(id).state !== 'up';
  const casting = world.ruleset.pendingSpell(world, id) !== null;
  const { now, max } = world.hitPoints(id);
  return {
    ...{ ...body, id, name, side, portraitId, hidden, active: false, down, casting },
    health: kind === 'creature' && max > 0 ? Math.max(0, Math.min(1, now / max)) : null,
    conditions: world
      .conditionsOf(id)
      .map(({ id, helps }) => ({ name: id, helps: Boolean(helps) })),
  };
}

function beamViews(world: World, duel: Duel): BeamView[] {
  const context = contextOf(duel);
  const [left, right] = [bodyOf(world, context.leftId), bodyOf(world, context.rightId)];
  if (!left || !right) return [];
  const { zones, ending } = context;
  const squares = ending ? [] : (squaresOfLine(world, context) ?? []);
  return [
    {
      left: centreOf(left),
      right: centreOf(right),
      zones,
      zone: zoneOf(context),
      ending,
      squares,
      isFoeFirst: isFoeFirst(world, context),
    },
  ];
}

export function boardView(
  world: World,
  map: BattleMap,
  shown: { tokens: readonly TokenView[]; duels: readonly Duel[]; activeId: string | null },
  areas = areasIn(world),
): BoardView {
  const { width, height, walls, background } = map;
  return {
    width,
    height,
    walls,
    rough: roughOf(world, map),
    background,
    ...barriersOf(world),
    fog: null,
    tokens: shown.tokens.map((token) =>
      token.id === shown.activeId ? { ...token, active: true } : token,
    ),
    areas: areas.flatMap(({ name, area: { squares } }) =>
      squares.length > 0 ? { name, squares } : [],
    ),
    beams: shown.duels.flatMap((duel) => beamViews(world, duel)),
  };
}

export function mapView(world: Reader, tokens: readonly TokenView[]): MapView | null {
  const map = mapOf(world);
  if (!map) return null;
  const { activeId } = world.encounter;
  const question = world.document('agenda').open?.question;
  const asked = question?.kind === 'choice' ? question.mapped?.squares : undefined;
  return {
    ...boardView(world, map, { tokens, duels: world.duels, activeId }),
    asksFirst: map.asksFirst,
    stride: strideOf(world, world.encounter.interruptingId ?? activeId),
    sight: map.hasFog ? knownTo(world) : null,
    trace: asked ?? world.state.trace.get(world.campaign.encounterId) ?? [],
  };
}
