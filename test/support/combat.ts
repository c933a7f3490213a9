import { offersFor } from '../../shared/app/offers';
import { formulaText } from '../../shared/kernel/dice/notation';
import { sumOf } from '../../shared/kernel/dice/roll';
import { needed, Table } from './table';

export class Arena extends Table {
  /** Starts a routine by its label. */
  attack(name, label, target, values = {}, force = false) {
    this.act(name, label, { target: this.id(target), ...values }, force);
  }

  use(name, label, targets = [], values = {}) {
    this.act(name, label, {
      ...(targets.length > 0 && { targets: this.ids(...targets) }),
      ...values,
    });
  }

  /** The sum of the modifiers of each roll in the open question. */
  get bonuses() {
    return this.question.rolls.map(({ modifiers }) => sumOf(modifiers));
  }

  /** Each amount in the open question, as dice. */
  get amounts() {
    return this.question.rolls.map(({ dice, modifiers }) =>
      formulaText({ dice, bonus: sumOf(modifiers) }),
    );
  }

  get neededToHit() {
    return needed(this.asked, 'hit');
  }

  lost(name) {
    return this.world.sheet(this.id(name)).maxHp - this.hp(name);
  }

  has(name, condition) {
    return this.world.hasCondition(this.id(name), condition);
  }

  figure(name, label) {
    const { figures, moreFigures = [] } = this.details(name);
    return [...figures, ...moreFigures].find((figure) => figure.label === label).value;
  }

  preview(name, label, values) {
    return offersFor(this.world, this.id(name))
      .find((offer) => offer.label === label)
      .preview(values);
  }

  get lastLines() {
    return this.entries
      .slice(-6)
      .map(({ text, detail }) => `${text} ${detail ?? ''}`)
      .join('\n');
  }
}

/** Ash, a foe, against Birch of the party, who has 100 hit points. Both have had a turn, and Ash is up. */
export function arena(
  ash = {},
  birch = {},
  { game = 'edrilia', spells = [], birchSpells = [], more = {} } = {},
) {
  const table = new Arena(game);
  table.add('Ash', { maxHp: 100, ...ash }, spells);
  table.add('Birch', { side: 'party', maxHp: 100, ...birch }, birchSpells);
  for (const [name, values] of Object.entries(more))
    table.add(name, { side: 'party', maxHp: 100, ...values });
  const names = ['Ash', 'Birch', ...Object.keys(more)];
  table.start(Object.fromEntries(names.map((name, index) => [name, 20 - index])));
  table.next(names.length);
  return table;
}
