import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide } from '../../../../shared/app/decide';
import { GAMES, playSample } from '../../../../shared/app/registry';
import { playerView } from '../../../../shared/app/views/player';
import { fogOf } from '../../../../shared/features/fog/fog';
import { keyOf, squareOf, squaresOf } from '../../../../shared/features/map/grid';
import { separates } from '../../../../shared/features/map/segments';
import { barriersOf, bodyOf } from '../../../../shared/features/map/survey';
import { RandomGm } from '../../../support/random-gm';
import { logOf, recapOf } from '../../../support/table';

// The random GM keeps to the first 9 columns. Past a wall with a secret door in it lies a vault.

const VAULT = 15;
const PICTURE = { imageId: 'a'.repeat(64), aspect: 7 / 24, across: 24, left: 0, top: 0 };
const BARRIERS = [
  { kind: 'wall', line: [4, 0, 5, 3] },
  { kind: 'door', line: [5, 3, 5, 4] },
  { kind: 'wall', line: [5, 4, 4, 7] },
  { kind: 'wall', line: [VAULT, -99, VAULT, 3] },
  { kind: 'secret', line: [VAULT, 3, VAULT, 4] },
  { kind: 'wall', line: [VAULT, 4, VAULT, 99] },
  { kind: 'wall', line: [17, 0, 19, 2] },
  { kind: 'door', line: [19, 2, 19, 3] },
  { kind: 'window', line: [19, 3, 19, 5] },
];

function dungeon(game) {
  const script = playSample(game);
  const onSide = (side) =>
    script.world.living().filter((id) => script.world.sheet(id).side === side);
  script.run({ type: 'openMap', width: 24, height: 7, background: PICTURE, barriers: BARRIERS });
  script.run({ type: 'gatherTokens', ids: onSide('party'), at: { x: 1, y: 3 } });
  script.run({ type: 'gatherTokens', ids: onSide('foes'), at: { x: 7, y: 3 } });
  const caster = onSide('foes').find((id) => script.world.sheet(id).spells.length > 0);
  script.run({ type: 'addCombatants', from: caster, values: { name: 'UNMET', hidden: false } });
  while (script.open) script.roll();
  script.run({ type: 'placeToken', id: script.id('UNMET'), at: { x: 21, y: 3 } });
  script.run({ type: 'paintWalls', squares: [{ x: 22, y: 0 }], solid: true });
  script.run({ type: 'paintRough', squares: [{ x: 22, y: 1 }], isRough: true });
  return script;
}

/** What a GM does on purpose to show the vault or its keeper, or to leave this map. */
function givesAway({ type, ids, line }, keeperId) {
  return (
    /^(editSheet|addCombatants|setFog|placeEveryone|.*Map|.*Encounter)$/.test(type) ||
    (type === 'gatherTokens' && ids.includes(keeperId)) ||
    line?.[0] >= VAULT
  );
}

/** Against every wall in turn, from each square of the party to the middle of each of the token's. */
function couldBeSeen(world, token) {
  const { barriers, doors } = barriersOf(world);
  const shut = [...barriers, ...doors].filter(({ kind, isOpen }) => kind !== 'window' && !isOpen);
  const eyes = world.presentIds
    .filter((id) => world.sheet(id).side === 'party')
    .flatMap((id) => bodyOf(world, id) ?? [])
    .flatMap(squaresOf)
    .map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  const middleOf = ({ x, y }) =>
    [0.375, 0.625].flatMap((across) =>
      [0.375, 0.625].map((down) => ({ x: x + across, y: y + down })),
    );
  return squaresOf(token).some(
    (square) =>
      fogOf(world).revealed.includes(keyOf(square)) ||
      eyes.some((eye) =>
        middleOf(square).some((point) => !shut.some(({ line }) => separates(line, eye, point))),
      ),
  );
}

describe.each(GAMES.map((game) => [game.ruleset.name, game]))('in the fog of %s', (_, game) => {
  test('the players get no unseen token, wall, door, ground or picture, no secret door and no unmet foe', () => {
    const met = new Set();
    const play = (seed) => {
      const script = dungeon(game);
      const [gm, keeperId] = [new RandomGm(seed, 0), script.id('UNMET')];
      for (let step = 0; step < 120; step += 1) {
        const command = gm.chance(0.25) ? gm.build(script.world) : gm.command(script.world);
        const result =
          !givesAway(command, keeperId) && decide(game.ruleset, script.state, command, gm.rollDie);
        if (!result.ok) continue;
        script.state = result.value.state;
        script.entries.push(...result.value.entries);

        const view = playerView(script.world, logOf(script));
        expect(JSON.stringify([view, recapOf(script, 'players')])).not.toMatch(
          /UNMET|"secret"|aaaa/,
        );
        if (!view.map) continue;
        const { barriers, doors, walls, rough, tokens, areas, fog } = view.map;
        const columns = [
          ...[...barriers, ...doors].flatMap(({ line }) => [line[0], line[2]]),
          ...[...walls, ...rough].map((key) => squareOf(key).x),
          ...[...tokens, ...fog.tiles, ...areas.flatMap(({ squares }) => squares)].map(
            ({ x }) => x,
          ),
          ...fog.seen.flat().map((cell) => cell / 4),
        ];
        expect(Math.max(...columns)).toBeLessThanOrEqual(VAULT);
        expect(doors.filter(({ line }) => line[0] === VAULT)).toEqual([]);
        const foes = tokens.filter(({ side }) => side === 'foes');
        expect(foes.filter((token) => !couldBeSeen(script.world, token))).toEqual([]);
        for (const { name } of foes) met.add(name);
      }
    };
    fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed: 20269, numRuns: 5 });
    expect(met.size, 'No foe ever came into sight').toBeGreaterThan(0);
  });
});
