import type { Reader } from '../../kernel/engine/reader';
import type { Barrier, BattleMap, Runs, Square } from '../../kernel/model/map';
import { keepingLast } from '../../kernel/once';
import { nameForPlayers } from '../../kernel/rules/aliases';
import { holdsSquare } from '../fog/cells';
import { doorsAsSeen } from '../fog/doors';
import { fogOf, isInSight, knownTo } from '../fog/fog';
import { solidsSeen, stretchesSeen, withoutSecrets } from '../fog/masking';
import { tilesOf } from '../fog/tiles';
import { areasIn } from '../areas/areas';
import { keyOf, squareOf } from '../map/grid';
import { bodyOf, mapOf } from '../map/survey';
import { type BoardView, boardView, type TokenView, tokenView } from './view';

// The board as the players get it. Whatever they have not seen is taken off here, before it is sent.

const groundSeen = keepingLast((map: BattleMap, barriers: readonly Barrier[], seen: Runs) => ({
  walls: solidsSeen(map.walls, seen),
  rough: map.rough.filter((key) => holdsSquare(seen, squareOf(key))),
  barriers: stretchesSeen(barriers, seen),
  tiles: tilesOf(map, seen),
}));

const doorsSeen = keepingLast(stretchesSeen);

/** Healthy, hurt or bloodied, as the order has it. */
function roughly(health: number | null): number | null {
  if (health === null || health === 1) return health;
  return health > 0.5 ? 0.75 : 0.35;
}

function tokensAsSeen(world: Reader, tokens: readonly TokenView[]): TokenView[] {
  const namesakes = new Map<string, number>();
  return tokens.map((token) => {
    const name = nameForPlayers(world, token.id);
    const isOpenBook = token.side === 'party' || world.sheet(token.id).revealed;
    namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
    return {
      ...token,
      id: `${namesakes.get(name)} ${name}`,
      name,
      // A face would give away whom an alias hides.
      portraitId: name === token.name ? token.portraitId : null,
      health: isOpenBook ? token.health : roughly(token.health),
    };
  });
}

export function playersBoard(world: Reader, activeId: string | null): BoardView | null {
  const map = mapOf(world);
  if (!map) return null;
  const known = map.hasFog ? knownTo(world) : null;
  const isShown = (id: string): boolean => {
    const [{ hidden, side }, body] = [world.sheet(id), bodyOf(world, id)];
    if (hidden || !body || world.isAway(id)) return false;
    return !known || side === 'party' || isInSight(known.lit, body);
  };
  const inSight = (squares: Square[]): Square[] =>
    known ? squares.filter((square) => holdsSquare(known.lit, square)) : squares;
  // A rune is hidden until it goes off, and an aura would give away whom it is around.
  const plainToSee = areasIn(world).filter(
    ({ area: { idle, centre } }) =>
      !idle && (!centre || (world.isPresent(centre.id) && isShown(centre.id))),
  );
  const duels = world.duels.filter(({ duellistIds }) => duellistIds.every(isShown));
  const { barriers, doors, tokens, beams, areas, ...ground } = boardView(
    world,
    map,
    {
      tokens: world.presentIds.filter(isShown).flatMap((id) => tokenView(world, id) ?? []),
      duels,
      activeId,
    },
    plainToSee,
  );
  const plain = withoutSecrets(barriers, doors);
  const board = {
    ...ground,
    ...plain,
    beams: beams.map((beam) => ({ ...beam, squares: inSight(beam.squares) })),
    areas: areas
      .map(({ squares }) => ({ name: '', squares: inSight(squares) }))
      .filter(({ squares }) => squares.length > 0),
    tokens: tokensAsSeen(world, tokens),
  };
  if (!known) return board;
  const { tiles, ...seenGround } = groundSeen(map, plain.barriers, known.seen);
  const asLeft = doorsAsSeen(plain.doors, fogOf(world).openDoors, known.lit);
  return {
    ...board,
    ...seenGround,
    ...(ground.rough !== map.rough && {
      rough: [...new Set([...seenGround.rough, ...inSight(ground.rough.map(squareOf)).map(keyOf)])],
    }),
    doors: doorsSeen(asLeft, known.seen),
    background: null,
    fog: { ...known, tiles },
  };
}
