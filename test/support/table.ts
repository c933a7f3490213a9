import { decide, newCampaign } from '../../shared/app/decide';
import { gameOf } from '../../shared/app/registry';
import { Script } from '../../shared/app/script';
import { campaignView } from '../../shared/app/views/campaign';
import { detailsView } from '../../shared/app/views/details';
import { playerView } from '../../shared/app/views/player';
import { recap } from '../../shared/features/log/recap';

export function logOf({ entries }) {
  return (id) => entries.filter(({ encounterId }) => encounterId === id).reverse();
}

export function recapOf(script, audience) {
  const ids = new Set(script.entries.map(({ encounterId }) => encounterId));
  return recap(script.world, [...ids], logOf(script), audience);
}

/** A campaign in memory, played by name and read as the GM's window would show it. */
export class Table extends Script {
  constructor(rulesetId, rollDie = () => 1) {
    const { ruleset } = gameOf(rulesetId);
    super(ruleset, newCampaign(ruleset, 'Test'), rollDie);
  }

  get view() {
    return campaignView(this.world);
  }

  get question() {
    return this.open?.question ?? null;
  }

  get title() {
    return this.question?.title ?? null;
  }

  /** The first roll of the open question. */
  get asked() {
    return this.question.rolls[0];
  }

  get options() {
    return this.question.options.map(({ label }) => label);
  }

  get order() {
    return this.view.rows.map(({ name }) => name);
  }

  get active() {
    return this.view.rows.find(({ active }) => active)?.name;
  }

  get round() {
    return this.view.encounter.round;
  }

  get duel() {
    return this.view.duels[0];
  }

  get log() {
    return this.entries.map(({ text }) => text);
  }

  /** What the player window shows. */
  get seen() {
    return playerView(this.world, logOf(this));
  }

  recap(audience) {
    return recapOf(this, audience);
  }

  row(name) {
    return this.view.rows.find((row) => row.name === name);
  }

  hp(name) {
    return this.world.vitals(this.id(name)).hp;
  }

  chips(name) {
    return this.row(name).chips.map(({ text, pips }) =>
      pips ? `${text} ${pips.done}/${pips.total}` : text,
    );
  }

  details(name) {
    return detailsView(this.world, this.id(name));
  }

  effects(name) {
    return this.details(name).effects.map((effect) => effect.name);
  }

  gauge(name, label) {
    return this.details(name).gauges.find((gauge) => gauge.label === label).value;
  }

  offer(name, label) {
    return this.details(name).offers.find((offer) => offer.label === label);
  }

  refusal(command) {
    return decide(this.ruleset, this.state, command, this.rollDie).refusal;
  }

  answer(response = {}) {
    this.run({ type: 'answer', questionId: this.open.id, ...response });
  }

  choose(label, values = {}) {
    this.answer({
      choice: this.question.options.find((option) => option.label === label).id,
      values,
    });
  }

  total(total) {
    this.answer({ rolls: [{ total }] });
  }

  cancel() {
    this.run({ type: 'cancel', questionId: this.open.id });
  }

  afflict(name, effectName, values = {}) {
    this.run({ type: 'addEffect', ids: this.ids(name), values: { name: effectName, ...values } });
  }

  harm(kind, amount, name, more = {}) {
    const targets = [{ id: this.id(name), share: 'full' }];
    this.run({ type: 'harm', kind, amount: String(amount), targets, ...more });
  }

  remove(...names) {
    this.run({ type: 'removeCombatants', ids: this.ids(...names) });
  }

  houseRules(values) {
    this.run({ type: 'setHouseRules', values });
  }

  duelAct(offerId, values = {}) {
    this.run({ type: 'act', id: this.duel.id, offerId, values });
  }
}

/** The least total that earns an outcome of a roll. */
export function needed(roll, outcome = 'pass') {
  return roll.scale.outcomes.find(({ id }) => id === outcome).from;
}

/** Ash, Birch, Cedar and Dell on 20, 15, 10 and 5, with Ash up in round 1. */
export function fourInOrder() {
  const table = new Table('edrilia');
  for (const name of ['Ash', 'Birch', 'Cedar', 'Dell']) table.add(name, { maxHp: 20 });
  table.start({ Ash: 20, Birch: 15, Cedar: 10, Dell: 5 });
  return table;
}
