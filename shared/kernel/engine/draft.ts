import type { RollDie } from '../dice/roll';
import type { Consequence, Reply } from '../model/consequence';
import type { Encounter, Place } from '../model/encounter';
import type { Line, LogEntry } from '../model/log';
import type { Answer } from '../model/question';
import { type Change, type Documents, type Kind, ONLY, type State } from '../model/state';
import { withAliases } from '../rules/aliases';
import type { Ruleset } from '../rules/ruleset';
import { Reader } from './reader';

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

const INDEXED: readonly Kind[] = ['campaign', 'encounter', 'sheet', 'effect', 'duel'];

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
export class Draft extends Reader {
  readonly entries: LogEntry[] = [];
  private readonly touched = new Map<Kind, Set<string>>();
  /** What the map decided in this command, without asking. */
  readonly mapRulings: string[] = [];
  /** What a player is told of the dice that they rolled in this command. */
  readonly receipts: string[] = [];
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

  // Rules read these two far more than any other, and nobody has to note what a draft reads.
  override sheet(id: string): Documents['sheet'] {
    return this.tables.sheet.get(id) ?? super.sheet(id);
  }

  override vitals(id: string): Documents['vitals'] {
    return this.tables.vitals.get(id) ?? super.vitals(id);
  }

  put<K extends Kind>(kind: K, id: string, document: Documents[K]): void {
    this.writable(kind, id).set(id, document);
  }

  patch<K extends Kind>(kind: K, id: string, changes: Partial<Documents[K]>): void {
    this.put(kind, id, { ...this.document(kind, id), ...changes });
  }

  patchEncounter(changes: Partial<Encounter>): void {
    const { cachedIndex, encounter } = this;
    this.patch('encounter', this.campaign.encounterId, changes);
    // Of an encounter, the index knows only who is in it.
    const { order = encounter.order } = changes;
    const isSame = (place: Place, index: number): boolean =>
      place.id === order[index]?.id && place.vacated === order[index].vacated;
    if (order.length === encounter.order.length && encounter.order.every(isSame))
      this.cachedIndex = cachedIndex;
  }

  remove(kind: Kind, id: string): void {
    this.writable(kind, id).delete(id);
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
    return [...this.touched]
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
    const ids = this.touched.get(kind) ?? new Set<string>();
    if (ids.size === 0) {
      const tables: Record<Kind, unknown> = { ...this.state };
      tables[kind] = new Map(this.state[kind]);
      this.tables = tables as State;
    }
    this.touched.set(kind, ids.add(id));
    if (this.memory.size > 0) this.memory.clear();
    if (INDEXED.includes(kind)) this.cachedIndex = undefined;
    return this.state[kind] as Map<string, Documents[K]>;
  }
}
