import { decide } from '../../../shared/app/decide';
import { offersFor } from '../../../shared/app/offers';
import { Reader } from '../../../shared/kernel/engine/reader';
import { TIE } from '../../../shared/kernel/model/question';
import { addressed, loadedDice } from '../cases/replay';
import { combatantLandmarks } from './landmarks';

const ENTER = { type: 'answer' };
const MOST_COMMANDS = 16;

const openIn = (world) => world.document('agenda').open;

/** What a GM who only presses Enter and Next does, for as long as `goesOn`. */
function pressingOn(world, goesOn) {
  const commands = [];
  while (commands.length < MOST_COMMANDS && goesOn(world)) {
    const command = openIn(world) ? ENTER : { type: world.isFighting ? 'nextTurn' : 'startFight' };
    const { value } = decide(
      world.ruleset,
      world.state,
      addressed(command, world),
      loadedDice().roll,
    );
    if (!value) break;
    commands.push(command);
    world = new Reader(value.state, world.ruleset);
  }
  return commands;
}

function replies({ options = [], rolls = [], contest }) {
  const choices = contest
    ? [...rolls.map(({ rollerId }) => rollerId), TIE]
    : options.map(({ id }) => id);
  return [
    ['cancel', { type: 'cancel' }],
    ...(rolls.length > 0 ? [['roll', ENTER]] : []),
    ...choices.map((choice) => [`choose ${choice}`, { ...ENTER, choice }]),
    ...(rolls[0]?.scale?.outcomes ?? []).map(({ id }) => [
      `decide on ${id}`,
      { ...ENTER, rolls: [{ outcome: id }] },
    ]),
  ];
}

/** Counters, marks and states show in what their holder may do, so each offer is tried. */
function offersToHolders(world, reaches) {
  return [...world.state.sheet.keys()]
    .filter((id) => combatantLandmarks(world, id).some((name) => reaches.includes(name)))
    .slice(0, 1)
    .flatMap((id) =>
      offersFor(world, id).map((offer) => [
        `${world.name(id)} takes ${offer.id}`,
        { type: 'act', id, offerId: offer.id },
      ]),
    );
}

/** The cases that start from a landmark: all that the GM could do next. */
export function sequelsTo(world, reaches) {
  const open = openIn(world);
  const single = open ? replies(open.question) : offersToHolders(world, reaches);
  const isSoon = ({ encounter }) => encounter.round < world.encounter.round + 2;
  return [
    { name: 'look', commands: [] },
    ...single.map(([name, command]) => ({ name, commands: [command] })),
    { name: 'play on', commands: pressingOn(world, open ? openIn : isSoon) },
  ];
}
