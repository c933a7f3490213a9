import type { SampleScript } from '../features/samples/sample';
import type { RollDie } from '../kernel/dice/roll';
import type { Draft } from '../kernel/engine/draft';
import { Reader } from '../kernel/engine/reader';
import type { Values } from '../kernel/forms/field';
import type { LogEntry } from '../kernel/model/log';
import type { OpenQuestion, State } from '../kernel/model/state';
import { NOBODY, type Offer } from '../kernel/rules/offer';
import type { Ruleset } from '../kernel/rules/ruleset';
import type { Command } from './contract/commands';
import { decide } from './decide';
import { offersFor } from './offers';

export class Script implements SampleScript {
  readonly entries: LogEntry[] = [];

  constructor(
    readonly ruleset: Ruleset,
    public state: State,
    readonly rollDie: RollDie = () => 1,
  ) {}

  get world(): Reader {
    return new Reader(this.state, this.ruleset);
  }

  get open(): OpenQuestion | null {
    return this.world.document('agenda').open;
  }

  run(command: Command): void {
    const result = decide(this.ruleset, this.state, command, this.rollDie);
    if (!result.ok) throw new Error(result.refusal.message);
    this.state = result.value.state;
    this.entries.push(...result.value.entries);
  }

  id(name: string): string {
    const found = [...this.state.sheet].findLast(([, sheet]) => sheet.name === name);
    if (!found) throw new Error(`Nobody is called ${name}.`);
    return found[0];
  }

  ids(...names: string[]): string[] {
    return names.map((name) => this.id(name));
  }

  spellId(caster: string, spellName: string): string {
    const spell = this.world.sheet(this.id(caster)).spells.find(({ name }) => name === spellName);
    if (!spell) throw new Error(`${caster} has no spell called ${spellName}.`);
    return spell.id;
  }

  add(name: string, values: Values = {}, spells: Values[] = []): void {
    this.run({ type: 'addCombatants', values: { ...values, name } });
    for (const spell of spells) this.run({ type: 'saveSpell', id: this.id(name), values: spell });
  }

  drawMap(picture: string, tokens: Record<string, string>): void {
    const rows = picture
      .trim()
      .split('\n')
      .map((row) => row.trim());
    const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, at: { x, y } })));
    this.run({ type: 'setMap', values: { width: rows[0]?.length ?? 0, height: rows.length } });
    const squares = cells.filter(({ mark }) => mark === '#').map(({ at }) => at);
    this.run({ type: 'paintWalls', squares, solid: true });
    for (const { mark, at } of cells) {
      const name = tokens[mark];
      if (name) this.run({ type: 'placeToken', id: this.id(name), at });
    }
  }

  start(counts: Record<string, number>): void {
    for (const [name, initiative] of Object.entries(counts)) {
      this.run({ type: 'setInitiative', id: this.id(name), initiative });
    }
    this.run({ type: 'startFight' });
  }

  act(name: string, label: string, values: Values = {}, force = false): void {
    this.run({
      type: 'act',
      id: this.id(name),
      offerId: this.offerTo(name, label).id,
      values,
      force,
    });
  }

  cast(name: string, spell: string, targets: string[] = [], values: Values = {}): void {
    this.act(name, spell, {
      targets: targets.length > 0 ? this.ids(...targets) : this.noTarget(name, spell),
      ...values,
    });
  }

  private noTarget(name: string, spell: string): string[] {
    const { form } = this.offerTo(name, spell);
    return form.fields.some((field) => field.kind === 'many' && field.required) ? [NOBODY] : [];
  }

  private offerTo(name: string, label: string): Offer<Draft> {
    const offer = offersFor(this.world, this.id(name)).find(
      (candidate) => candidate.label === label,
    );
    if (!offer) throw new Error(`${name} is not offered ${label}.`);
    return offer;
  }

  hurt(amount: number, ...names: string[]): void {
    const targets = this.ids(...names).map((id) => ({ id, share: 'full' as const }));
    this.run({ type: 'harm', kind: 'damage', amount: String(amount), targets });
  }

  next(turns = 1): void {
    for (let turn = 0; turn < turns; turn += 1) this.run({ type: 'nextTurn' });
  }

  roll(...faces: (number | number[])[]): void {
    const rolls = faces.map((typed) => ({ faces: [typed].flat() }));
    this.run({ type: 'answer', questionId: this.open?.id ?? '', rolls });
  }
}
