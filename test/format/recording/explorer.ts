import { decide } from '../../../shared/app/decide';
import { Reader } from '../../../shared/kernel/engine/reader';
import { RandomGm } from '../../support/random-gm';
import { addressed, loadedDice } from '../cases/replay';
import { landmarksIn, watchSteps } from './landmarks';

const LONGEST_RUN = 30;

/** Finds short plays to landmarks that it has not met. A move is a command and its dice. */
export class Explorer {
  met = new Set();
  ran = watchSteps();

  /** The move as played, with where it led, or null if it is refused or changes nothing. */
  play(world, command, rollDie) {
    const { ruleset, state } = world;
    const faces = [];
    const noting = (sides) => faces[faces.push(rollDie(sides)) - 1];
    this.ran.clear();
    const { value } = decide(ruleset, state, addressed(command, world), noting);
    if (!value || value.changes.length === 0) return null;
    const after = new Reader(value.state, ruleset);
    const reaches = [...new Set([...landmarksIn(after), ...this.ran])].filter(
      (name) => !this.met.has(name),
    );
    return { command, faces, before: world, after, reaches };
  }

  playAgain(world, moves) {
    const dice = loadedDice();
    const played = [];
    for (const { command, faces } of moves) {
      dice.faces = [...faces];
      const move = this.play(played.at(-1)?.after ?? world, command, dice.roll);
      if (move) played.push(move);
    }
    return played;
  }

  randomRun(world, gm) {
    const run = [];
    for (let tries = gm.between(1, LONGEST_RUN); tries > 0; tries -= 1) {
      const now = run.at(-1)?.after ?? world;
      const move = this.play(now, gm.command(now), gm.rollDie);
      if (move) run.push(move);
      if (move?.reaches.length > 0) return run;
    }
    return null;
  }

  /** Drops each move that the run arrives without, which keeps the files small. */
  shortened(world, run) {
    for (let index = run.length - 2; index >= 0; index -= 1) {
      const shorter = this.playAgain(world, run.toSpliced(index, 1));
      if (shorter.at(-1)?.reaches.length > 0) run = shorter;
    }
    return run;
  }

  /** One unbroken play: a scene's own moves, then each random run that meets something new. */
  explore(start, scripted, runs) {
    const gm = new RandomGm(7, 0);
    const moves = [];
    const keep = (run) => {
      for (const move of run) {
        moves.push({ ...move, reaches: move.reaches.filter((name) => !this.met.has(name)) });
        for (const name of move.reaches) this.met.add(name);
      }
    };
    keep(this.playAgain(start, scripted));
    for (let tried = 0; tried < runs; tried += 1) {
      const world = moves.at(-1)?.after ?? start;
      const run = this.randomRun(world, gm);
      if (run) keep(this.shortened(world, run));
    }
    return moves.slice(0, moves.findLastIndex(({ reaches }) => reaches.length > 0) + 1);
  }
}
