import type { RollDie } from '../dice/roll';
import type { Consequence, Reply } from '../model/consequence';
import type { Encounter, Place } from '../model/encounter';
import type { Line, LogEntry } from '../model/log';
import type { Answer } from '../model/question';
import { type Change, type Documents, type Kind, ONLY, type State } from '../model/state';
import type { Health } from '../model/status';
import { withAliases } from '../rules/aliases';
import type { Ruleset } from '../rules/ruleset';
import { QuickReader } from './quick-reader';

/** Whether two values would be stored the same. What a step left alone is the same object, and is not entered. */
function isSameData(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!(first instanceof Object && second instanceof Object)) return false;
  if (Array.isArray(first) || Array.isArray(second)) {
    return (
      Array.isArray(first) &&
      Array.isArray(second) &&
      first.length === second.length &&
      first.every((item, index) => isSameData(item, second[index]))
    );
  }
  return Object.keys({ ...first, ...second }).every((key) =>
    isSameData(Reflect.get(first, key), Reflect.get(second, key)),
  );
}

function hasSamePlaces({ order: before }: Encounter, { order: after }: Encounter): boolean {
  const isSame = ({ id, vacated }: Place, index: number): boolean =>
    id === after[index]?.id && vacated === after[index].vacated;
  return before === after || (before.length === after.length && before.every(isSame));
}

export interface Onlooker {
  /** `carryOut` has to be called once, and what it gives returned. */
  seeConsequence(
    draft: Draft,
    consequence: Consequence,
    carryOut: () => Consequence[],
  ): Consequence[];
  seeAnswer(draft: Draft, reply: Reply, answer: Answer): void;
}

/** The campaign while one command works on it. The state it began from is never touched. */
export class Draft extends QuickReader {
  readonly entries: LogEntry[] = [];
  private readonly written: { kind: Kind; id: string }[] = [];
  /** What the map decided in this command, without asking. */
  readonly mapRulings: string[] = [];
  /** What a player is told of the dice that they rolled in this command. */
  readonly receipts: string[] = [];
  /** How those were whose health has changed as an effect ended, until that is told. */
  readonly untoldHealth = new Map<string, Health>();
  /** Names the step for Undo, where the first line of its log would not. */
  undoLabel: string | null = null;
  /** Sees what is carried out, and changes nothing. */
  onlooker: Onlooker | null = null;
  private overruled = false;

  constructor(
    private readonly start: State,
    ruleset: Ruleset,
    readonly rollDie: RollDie,
    /** The GM wants to be asked what the map would otherwise decide. */
    readonly asksFirst = false,
  ) {
    super(start, ruleset);
  }

  put<K extends Kind>(kind: K, id: string, document: Documents[K]): void {
    this.writable(kind, id).set(id, document);
    this.forget(kind, id);
  }

  patch<K extends Kind>(kind: K, id: string, changes: Partial<Documents[K]>): void {
    this.put(kind, id, { ...this.document(kind, id), ...changes });
  }

  patchEncounter(changes: Partial<Encounter>): void {
    const [{ encounterId }, before] = [this.campaign, this.encounter];
    const after = { ...before, ...changes };
    this.writable('encounter', encounterId).set(encounterId, after);
    if (hasSamePlaces(before, after)) this.forgetEncounter();
    else this.forget('encounter', encounterId);
  }

  remove(kind: Kind, id: string): void {
    if (!this.tables[kind].has(id)) return;
    this.writable(kind, id).delete(id);
    this.forget(kind, id);
  }

  newId(prefix: string): string {
    const last = this.document('serial').last + 1;
    this.put('serial', ONLY, { last });
    return `${prefix}-${last}`;
  }

  /** Marks the next log line as the GM's own decision. */
  overrule(): void {
    this.overruled = true;
  }

  /** Logs a line that the players see as it is. */
  announce(text: string, about: string[], tone: Line['tone'] = 'plain'): void {
    this.log({ text, tone, told: { text, about } });
  }

  log({ told, ...line }: Pick<Line, 'text'> & Partial<Line>): void {
    const { encounterId } = this.campaign;
    // What was secret when it happened stays untold, whoever and whatever is shown later.
    const isSeen =
      encounterId === this.shownEncounterId && !told?.about.some((id) => this.isHidden(id));
    const byHand = this.overruled || Boolean(line.rolls?.some((rolled) => rolled.byHand));
    const round = this.isFighting ? this.encounter.round : 0;
    this.entries.push({
      tone: 'plain',
      rolls: [],
      ...line,
      ...(told && isSeen && { told: { ...told, text: withAliases(this, told.text, told.about) } }),
      encounterId,
      round,
      byHand,
    });
    this.overruled = false;
  }

  changes(): Change[] {
    const touched = new Map<Kind, Set<string>>();
    for (const { kind, id } of this.written)
      touched.set(kind, (touched.get(kind) ?? new Set<string>()).add(id));
    return [...touched]
      .flatMap(([kind, ids]) =>
        [...ids].map((id) => ({
          kind,
          id,
          before: this.start[kind].get(id) ?? null,
          after: this.state[kind].get(id) ?? null,
        })),
      )
      .filter(({ before, after }) => !isSameData(before, after));
  }

  private writable<K extends Kind>(kind: K, id: string): Map<string, Documents[K]> {
    if (this.tables[kind] === this.start[kind]) {
      const tables: Record<Kind, unknown> = { ...this.tables };
      tables[kind] = new Map(this.tables[kind]);
      this.tables = tables as State;
    }
    this.written.push({ kind, id });
    return this.tables[kind] as Map<string, Documents[K]>;
  }
}
