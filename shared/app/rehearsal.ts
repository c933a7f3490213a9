import type { z } from 'zod';
import { type LogView, logView } from '../features/log/view';
import { type Briefing, briefingOf } from '../features/rehearsal/briefing';
import { seededDice } from '../features/rehearsal/dice';
import { playFight } from '../features/rehearsal/fight';
import { Mind } from '../features/rehearsal/mind';
import { type Playbook, playbookOf } from '../features/rehearsal/playbook';
import { Score } from '../features/rehearsal/score';
import { type Scene, setScene } from '../features/rehearsal/staging';
import type { Order, Table } from '../features/rehearsal/table';
import { addTally, emptyTally, type Tally } from '../features/rehearsal/tally';
import type { RollDie } from '../kernel/dice/roll';
import { Draft, type Onlooker } from '../kernel/engine/draft';
import { QuickReader } from '../kernel/engine/quick-reader';
import type { Values } from '../kernel/forms/field';
import type { Consequence } from '../kernel/model/consequence';
import type { LogEntry } from '../kernel/model/log';
import { ONLY, type State } from '../kernel/model/state';
import { type Refusal, resultOf } from '../kernel/refusal';
import { required } from '../kernel/required';
import { carryOut, runCommand } from './decide';
import { gameOf } from './registry';

/** All that decides a rehearsal's runs. It is plain data, so that it can be sent to a worker. */
export interface Job {
  state: State;
  encounterId: string;
  /** Of the variant's form. */
  values: Values;
  seed: number;
}

/** One run as a real campaign would have it. */
export interface Recording {
  commands: Order[];
  /** Every face that those commands rolled, in order. */
  faces: number[];
  entries: LogEntry[];
  state: State;
}

/** Keeps no log, and does not check again what the rules have only just made. */
class HastyDraft extends Draft {
  override log(): void {
    return;
  }

  override checked<Value>(_schema: z.ZodType<Value>, data: unknown): Value {
    return data as Value;
  }
}

class CopyOfCampaign implements Table {
  /** What waits on the agenda at the start came from a file, and is checked like anything stored. */
  private isWary = true;

  constructor(
    public world: QuickReader,
    private readonly rollDie: RollDie,
    private readonly onlooker: Onlooker | null = null,
    private readonly recording: Omit<Recording, 'state'> | null = null,
  ) {}

  issue(command: Order): Refusal | null {
    const { recording } = this;
    this.isWary &&= this.world.document('agenda').open !== null;
    const faces: number[] = [];
    const rollDie: RollDie = recording
      ? (sides) => (faces[faces.length] = this.rollDie(sides))
      : this.rollDie;
    const draft = new (recording || this.isWary ? Draft : HastyDraft)(
      this.world.state,
      this.world.ruleset,
      rollDie,
    );
    draft.onlooker = this.onlooker;
    draft.takeOverFrom(this.world);
    const result = resultOf(() => runCommand(draft, command));
    if (!result.ok) return result.refusal;
    this.world = draft;
    recording?.commands.push(command);
    recording?.faces.push(...faces);
    recording?.entries.push(...draft.entries);
    return null;
  }

  arrange(change: (draft: Draft) => Consequence[]): void {
    const draft = new Draft(this.world.state, this.world.ruleset, this.rollDie);
    carryOut(draft, change(draft));
    this.world = draft;
  }
}

/** The dice that set the scene are those of no run. */
const STAGING = -1;
const MOST_LINES = 5000;

/** One variant of one encounter, ready to be played any number of times. It refuses one that cannot be. */
export class Rehearsal {
  readonly scene: Scene;
  readonly briefing: Briefing;
  private readonly playbook: Playbook;
  private readonly seed: number;

  constructor({ state, encounterId, values, seed }: Job) {
    const { ruleset } = gameOf(required(state.campaign.get(ONLY)).rulesetId);
    const table = new CopyOfCampaign(new QuickReader(state, ruleset), seededDice(seed, STAGING));
    this.seed = seed;
    this.scene = setScene(table, encounterId, values);
    this.playbook = playbookOf(this.scene.world);
    this.briefing = briefingOf(this.scene, this.playbook);
  }

  /** Plays so many runs, from the one with this number on. */
  play(firstRun: number, runs: number): Tally {
    const tally = emptyTally();
    for (let run = firstRun; run < firstRun + runs; run += 1) {
      try {
        addTally(tally, this.playOne(run, null).tally);
      } catch (error) {
        const cause = error instanceof Error ? error.message : String(error);
        addTally(tally, {
          ...emptyTally(),
          runs: 1,
          faults: { [cause]: { count: 1, firstRun: run } },
        });
      }
    }
    return tally;
  }

  /** The state in which a run ends, when it is played at full speed. */
  endOf(run: number): State {
    return this.playOne(run, null).state;
  }

  record(run: number): Recording {
    const recording = { commands: [], faces: [], entries: [] };
    return { ...recording, state: this.playOne(run, recording).state };
  }

  /** Oldest first. */
  log(run: number): LogView[] {
    return this.record(run)
      .entries.slice(0, MOST_LINES)
      .map((entry, key) => logView(key, entry));
  }

  private playOne(
    run: number,
    recording: Omit<Recording, 'state'> | null,
  ): { tally: Tally; state: State } {
    const score = new Score();
    const table = new CopyOfCampaign(
      this.scene.world,
      seededDice(this.seed, run),
      score,
      recording,
    );
    const { result, rounds } = playFight(
      table,
      new Mind(this.scene.setup, this.playbook),
      score.noteUse,
    );
    const ids = this.briefing.fighters.map(({ id }) => id);
    return { tally: score.tally(table.world, ids, run, result, rounds), state: table.world.state };
  }
}
