import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide } from '../../../../shared/app/decide';
import { GAMES, playSample } from '../../../../shared/app/registry';
import { playerView } from '../../../../shared/app/views/player';
import { seatView } from '../../../../shared/app/views/seat';
import { holdsSquare } from '../../../../shared/features/fog/cells';
import { knownTo } from '../../../../shared/features/fog/fog';
import { squareOf } from '../../../../shared/features/map/grid';
import { Reader } from '../../../../shared/kernel/engine/reader';
import { RandomPlayer } from '../../../support/random-player';
import { logOf } from '../../../support/table';

const RUNS = Number(process.env.SPELLCLOCK_GAMES ?? 2);
const STEPS = 160;
const TIMEOUT = RUNS * 30_000;

const check = (play, seed) =>
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed, numRuns: RUNS });

function viewOf(script, seatId, world = script.world) {
  return seatView(world, seatId, playerView(world, logOf(script)));
}

/** A foe's number is 600 and something, which no number of the party's comes to. */
const FOES_HIT_POINTS = 687;

/** Marks every secret: a hidden caster, a foe under an alias, all foes' spells, and half of the map. */
function planted(game, hasFog) {
  const script = playSample(game);
  const foes = () => [...script.state.sheet].filter(([, { side }]) => side === 'foes');
  const [casterId] = foes().find(([, { spells }]) => spells.length > 0);
  script.run({ type: 'addCombatants', from: casterId, values: { name: 'Lurker', hidden: true } });
  while (script.open) script.roll();
  for (const [id, { hidden, spells, name }] of foes()) {
    const secret = { name: `SECRET${'x'.repeat(id.at(-1))} ${name.replace(/\d/, '')}`.trim() };
    const values = hidden ? secret : id === casterId ? { ...secret, alias: 'Stranger' } : {};
    script.run({ type: 'editSheet', id, values: { ...values, maxHp: FOES_HIT_POINTS } });
    script.run({ type: 'addEffect', ids: [id], values: { name: 'SECRET ward' } });
    for (const spell of spells) {
      const renamed = { name: `SECRET ${spell.id}`, summary: 'SECRET' };
      script.run({ type: 'saveSpell', id, spellId: spell.id, values: renamed });
    }
  }
  for (const id of script.state.sheet.keys())
    script.run({ type: 'editSheet', id, values: { notes: 'SECRET note' } });
  // The party has to outlast all that is cast at it.
  for (const id of script.world.partyIds)
    script.run({ type: 'editSheet', id, values: { maxHp: 400 } });
  script.run({ type: 'setMap', values: { width: 24, height: 12 } });
  script.run({ type: 'placeEveryone' });
  if (!hasFog) return script;
  const wall = Array.from({ length: 12 }, (_, y) => ({ x: 20, y }));
  script.run({ type: 'paintWalls', squares: [...wall, { x: 22, y: 5 }], solid: true });
  script.run({ type: 'setFog', isOn: true });
  return script;
}

/** These hand the players a sheet, or make a copy in plain sight. */
const givesAway = ({ type }) => ['editSheet', 'addCombatants'].includes(type);

/** Left to chance, foes would seldom cast at a player, which is when most could leak. */
function spellAtTheParty(world, dice) {
  const casters = world
    .living()
    .filter((id) => world.sheet(id).side === 'foes' && world.sheet(id).spells.length > 0);
  if (casters.length === 0 || world.document('agenda').open) return null;
  const cast = dice.act(world, dice.pick(casters), ['spell']);
  const targets = world.living().filter((id) => world.sheet(id).side === 'party');
  return { ...cast, values: { ...cast.values, targets }, force: true };
}

/** The GM and the players take turns at random. `watch` sees the table before each step. */
function playOn(script, seed, watch, { isHostile = false } = {}) {
  const dice = new RandomPlayer(seed, 0);
  let playersSteps = 0;
  for (let step = 0; step < STEPS; step += 1) {
    const { world } = script;
    const views = world.partyIds.map((id) => viewOf(script, id, world));
    const view = views.find(({ question, up }) => question || up) ?? dice.pick(views);
    const forms = [];
    const tap = view && dice.chance(0.75) && dice.tap(world, view, forms);
    const command =
      tap || (isHostile && dice.chance(0.3) && spellAtTheParty(world, dice)) || dice.command(world);
    const actor = tap ? { seatId: view.character.id } : 'gm';
    const result = givesAway(command)
      ? null
      : decide(script.ruleset, script.state, command, dice.rollDie, { actor });
    const replies = tap ? [...forms, result.refusal, result.value?.receipts] : [];
    watch({ world, views, replies, dice });
    if (!result?.ok) continue;
    script.state = result.value.state;
    script.entries.push(...result.value.entries);
    if (tap) playersSteps += 1;
  }
  expect(playersSteps, 'The players did next to nothing').toBeGreaterThan(3);
}

/** The same campaign, in which every number on a foe's sheet is another. */
function withOtherNumbers({ state, ruleset }) {
  const shifted = (stats) => {
    const all = ruleset.sheetForm.read(stats);
    const numbers = ruleset.sheetForm.fields.filter(({ kind }) => kind === 'number');
    const other = ({ key, max }) => (all[key] === null ? null : Math.min(max, all[key] + 1));
    return { ...stats, ...Object.fromEntries(numbers.map((field) => [field.key, other(field)])) };
  };
  const sheet = new Map(
    [...state.sheet].map(([id, each]) => [
      id,
      each.side === 'foes' ? { ...each, stats: shifted(each.stats) } : each,
    ]),
  );
  return new Reader({ ...state, sheet }, ruleset);
}

/** Whose a command is, read from the state alone. */
function isOwn(world, seatId, command) {
  const owns = (id) =>
    id === seatId || world.find('effect', world.find('sheet', id)?.summonedBy)?.sourceId === seatId;
  const { question } = world.document('agenda').open ?? {};
  const { activeId, interruptingId } = world.encounter;
  const isUp = (id) => !world.isFighting || id === activeId || id === interruptingId;
  const isPoised =
    world.place(seatId)?.delaying || typeof world.place(seatId)?.readied === 'string';
  const { force, values = {} } = command;
  return {
    act: () =>
      owns(command.id) &&
      !force &&
      !['anyRange', 'joining', 'hp', 'xp'].some((key) => key in values) &&
      (isUp(command.id) || isPoised || world.ruleset.pendingSpell(world, seatId) !== null),
    answer: () => question.kind === 'choice' && owns(question.forPlayer?.id),
    cancel: () => question.rule === 'opportunity' && owns(question.forPlayer.id),
    rollFor: () =>
      command.id === seatId &&
      question.rolls.some(({ rollerId }) => owns(rollerId ?? question.forPlayer?.id)),
    moveToken: () => owns(command.id) && isUp(command.id),
    nextTurn: () => owns(activeId),
  }[command.type]?.();
}

describe.each(GAMES.map((game) => [game.ruleset.name, game]))('a seat in %s', (_, game) => {
  test(
    'can change nothing that is not its own',
    () => {
      const outcomes = { taken: 0, refused: 0 };
      check((seed) => {
        playOn(playSample(game), seed, ({ world, views, dice }) => {
          if (views.length === 0) return;
          const seatId = dice.pick(views).character.id;
          const others = dice.tap(world, dice.pick(views));
          const attempts = [
            dice.command(world),
            dice.move(world),
            others,
            others && dice.spoil(others),
          ];
          for (const command of attempts.filter(Boolean)) {
            const as = (state) =>
              decide(game.ruleset, state, command, dice.rollDie, { actor: { seatId } });
            const result = as(world.state);
            outcomes[result.ok ? 'taken' : 'refused'] += 1;
            if (!result.ok) continue;
            expect(isOwn(world, seatId, command), JSON.stringify(command)).toBe(true);
            expect(result.value.entries[0].player).toBe(world.name(seatId));
            if (command.type === 'act')
              expect(result.value.entries.filter(({ byHand }) => byHand)).toEqual([]);

            const granted = (phoneRights) => {
              const campaign = new Map([['only', { ...world.campaign, phoneRights }]]);
              return as({ ...world.state, campaign }).ok;
            };
            expect([granted('watch'), granted('roll')]).toEqual([
              false,
              command.type === 'rollFor',
            ]);
          }
        });
      }, 20271);
      expect(Math.min(outcomes.taken, outcomes.refused)).toBeGreaterThan(10);
    },
    TIMEOUT,
  );

  test(
    'is sent no secret, in a view, a question, a form, a receipt or a refusal',
    () => {
      let hasFog = false;
      check((seed) => {
        const script = planted(game, (hasFog = !hasFog));
        const identified = new Set();
        playOn(
          script,
          seed,
          ({ world, views, replies, dice }) => {
            for (const { told } of script.entries.slice(-30))
              identified.add(
                /(?:identifies|is casting) (SECRET spell-\d+)\./.exec(told?.text)?.[1],
              );
            // A player who tries what only the GM may do reads those refusals too.
            const seat = dice.pick(views)?.character.id;
            const tried = dice.command(world);
            const { refusal } = decide(game.ruleset, world.state, tried, dice.rollDie, {
              actor: { seatId: seat },
            });
            const sent = JSON.stringify([views, replies, refusal]).replace(
              /SECRET spell-\d+/g,
              (name) => (identified.has(name) ? '' : name),
            );
            expect(/SECRET/i.test(sent) && sent.match(/.{0,80}SECRET.{0,40}/i)[0]).toBe(false);
            expect(sent).not.toMatch(new RegExp(`(?<![\\d.-])${FOES_HIT_POINTS}(?!\\d)`));
            const hiddenIds = [...world.state.sheet.keys()].filter((id) => world.isHidden(id));
            expect(hiddenIds.filter((id) => sent.includes(`"${id}"`))).toEqual([]);

            for (const { question, table } of views) {
              // Every number of a foe's that a roll has to beat is in its scale.
              for (const { scale } of question?.rolls ?? []) {
                expect(scale?.outcomes ?? []).toEqual([]);
                expect(scale?.target ?? '').not.toMatch(/AC|CMD|Defense|DB|resistance/);
              }
              expect(JSON.stringify(question)).not.toMatch(/Spellcraft DC|"DB"|caster’s level/);
              if (!table.map?.fog) continue;
              const { lit } = knownTo(world.asIfOpen(world.shownEncounterId));
              const foes = table.map.tokens.filter(
                ({ side, size }) => side === 'foes' && size === 1,
              );
              expect(foes.filter((token) => !holdsSquare(lit, token))).toEqual([]);
              const isBeyond = (key) =>
                squareOf(key).x === 22 && !holdsSquare(table.map.fog.seen, { x: 21, y: 5 });
              expect(table.map.walls.filter(isBeyond)).toEqual([]);
            }
          },
          { isHostile: true },
        );
      }, 20272);
    },
    TIMEOUT,
  );

  test(
    'has the same sheet, offers and forms whatever the foes’ numbers are',
    () => {
      check((seed) => {
        const script = playSample(game);
        playOn(script, seed, ({ world, views }) => {
          const view = views.find(({ offers }) => offers.length > 0);
          const other = withOtherNumbers(world);
          // Another Constitution can be the difference between dying and dead, which is no secret.
          const healths = (each) => each.presentIds.map((id) => each.health(id).state).join();
          if (!view || healths(other) !== healths(world)) return;
          const seen = (each) => {
            const forms = [];
            const { table, ...own } = viewOf(script, view.character.id, each);
            new RandomPlayer(seed).tap(each, { ...own, table }, forms);
            return [own, forms];
          };
          expect(seen(other)).toEqual(seen(world));
        });
      }, 20273);
    },
    TIMEOUT,
  );
});
