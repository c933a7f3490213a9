import { offersFor } from '../../shared/app/offers';
import { settingFields } from '../../shared/features/campaign/house-rules';
import { straightPath } from '../../shared/features/map/movement';
import { barriersOf, bodyOf } from '../../shared/features/map/survey';
import { sidesOf } from '../../shared/kernel/dice/notation';
import { BARRIER_KINDS } from '../../shared/kernel/model/map';

/** A small linear congruential generator, from 0 up to but not including 1. */
export function seeded(seed) {
  let state = seed >>> 0;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  for (let warmUp = 0; warmUp < 8; warmUp += 1) next();
  return next;
}

const JUNK = ['', '2d', 'x'.repeat(10_000), '__proto__', -1, 99, 1.5, 1e21, null, {}, [], true];

/** Makes up commands from what is on offer, as a GM who is sometimes careless would. */
export class RandomGm {
  seenIds = new Set(['combatant-0']);

  constructor(seed, carelessness = 0.12) {
    this.random = seeded(seed);
    this.carelessness = carelessness;
    this.rollDie = (sides) => this.between(1, sides);
  }

  between(min, max) {
    return min + Math.floor(this.random() * (max - min + 1));
  }

  chance(probability) {
    return this.random() < probability;
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  value(field) {
    switch (field.kind) {
      case 'number':
        return this.between(Math.max(field.min, -5), Math.max(field.min, Math.min(field.max, 20)));
      case 'toggle':
        return this.chance(0.5);
      case 'one':
        return this.pick(field.options)?.id ?? '';
      case 'many':
        return field.options.filter(() => this.chance(0.3)).map(({ id }) => id);
      case 'dice':
        return this.pick(['', '3', '1d6', '2d4+1']);
      case 'list':
        return field.table || this.chance(0.5) ? field.initial : [this.values(field.fields)];
      default:
        return this.pick(['Oak', 'Elm']);
    }
  }

  values(fields) {
    const filled = fields.filter(
      ({ kind, required }) => required || kind === 'many' || this.chance(0.3),
    );
    return Object.fromEntries(filled.map((field) => [field.key, this.value(field)]));
  }

  answer({ id: questionId, question }) {
    if (this.chance(0.1)) return { type: 'cancel', questionId };
    const base = { type: 'answer', questionId };
    if (question.kind === 'choice') {
      const choice = this.chance(0.5) ? question.options[0].id : this.pick(question.options).id;
      return { ...base, choice, values: this.values(question.fields) };
    }
    if (question.contest && this.chance(0.2)) {
      return {
        ...base,
        choice: this.pick([...question.rolls.map(({ rollerId }) => rollerId), 'tie']),
      };
    }
    const rolls = question.rolls.map(({ scale, dice }) =>
      scale && this.chance(0.4)
        ? { outcome: this.pick(scale.outcomes).id }
        : { faces: sidesOf(dice).map((sides) => (this.chance(0.5) ? this.rollDie(sides) : null)) },
    );
    return { ...base, rolls };
  }

  act(world, id, kinds) {
    const all = world.state.sheet.has(id) || world.state.duel.has(id) ? offersFor(world, id) : [];
    const offer = this.pick(all.filter(({ kind }) => !kinds || kinds.includes(kind)));
    const values = this.values(offer?.form.fields ?? []);
    return { type: 'act', id, offerId: offer?.id ?? 'none', values, force: this.chance(0.4) };
  }

  /** Something done to the walls, the doors, the ground or the fog, within 9 by 7 squares. */
  build(world) {
    const square = () => ({ x: this.between(0, 8), y: this.between(0, 6) });
    const squares = () => [square(), square()];
    const line = () => squares().flatMap(({ x, y }) => [x + this.pick([0, 0, 0.3]), y]);
    const barrier = () => ({ kind: this.pick(BARRIER_KINDS), line: line() });
    const door = () => this.pick(barriersOf(world).doors)?.line ?? line();
    const ids = () => world.presentIds.filter(() => this.chance(0.3));
    return this.pick([
      () => ({ type: 'drawBarrier', ...barrier() }),
      () => ({ type: 'drawBarrier', ...barrier() }),
      () => ({ type: 'eraseBarriers', stroke: line() }),
      () => ({ type: 'changeBarrier', line: door(), kind: this.pick(BARRIER_KINDS) }),
      () => ({ type: 'setDoor', line: door(), isOpen: this.chance(0.7) }),
      () => ({ type: 'paintRough', squares: squares(), isRough: this.chance(0.8) }),
      () => ({ type: 'setFog', isOn: this.chance(0.7) }),
      () => ({
        type: 'paintFog',
        squares: squares(),
        as: this.pick(['revealed', 'veiled', 'bySight']),
      }),
      () => ({ type: 'forgetSeen' }),
      () => ({ type: 'gatherTokens', ids: ids(), at: square() }),
      () => ({
        type: 'openMap',
        width: 9,
        height: 7,
        background: null,
        barriers: [barrier(), barrier()],
      }),
    ])();
  }

  move(world) {
    const { ruleset, state, encounter } = world;
    const present = encounter.order.filter(({ vacated }) => !vacated).map(({ id }) => id);
    for (const id of present) this.seenIds.add(id);
    const anyone = () =>
      this.pick(present.length > 0 && this.chance(0.97) ? present : [...this.seenIds]);
    const busy = present.filter(
      (id) => world.duelOf(id) || ruleset.presentation.chips(world, id).length > 0,
    );
    const victim = () => (busy.length > 0 && this.chance(0.7) ? this.pick(busy) : anyone());
    const active = encounter.activeId ?? anyone();
    const someEncounter = this.pick([...state.encounter.keys()].sort());
    const square = () => ({ x: this.between(0, 8), y: this.between(0, 6) });
    const share = () => this.pick(['full', 'full', 'half', 'none', 'double', 'save']);
    const harm = (kind) => ({
      type: 'harm',
      kind,
      amount: this.pick(['0', '1', '3', '1d6', '2d6+3', '40']),
      targets: [...new Set([victim(), victim()])].map((id) => ({ id, share: share() })),
      save: { id: this.pick(ruleset.saves).id, dc: 12, share: this.pick(['half', 'none']) },
      traits: ruleset.combat.damageTraits.map(({ id }) => id).filter(() => this.chance(0.3)),
    });

    const moves = [
      [
        24,
        () =>
          world.isFighting
            ? { type: 'nextTurn' }
            : { type: 'startFight', surprisedIds: present.filter(() => this.chance(0.1)) },
      ],
      [18, () => this.act(world, active, ['spell'])],
      [6, () => this.act(world, active, ['ready'])],
      [7, () => this.act(world, this.chance(0.7) ? active : anyone(), ['attack'])],
      [3, () => this.act(world, active, ['ability'])],
      [0.3, () => ({ type: 'duplicateEncounter', id: someEncounter })],
      [8, () => this.act(world, victim())],
      [6, () => this.act(world, victim(), ['turn'])],
      [4, () => this.act(world, anyone(), ['other'])],
      [world.isFighting ? 2 : 20, () => this.act(world, anyone(), ['downtime'])],
      [3, () => this.act(world, this.pick(world.duels)?.id ?? anyone())],
      [9, () => harm('damage')],
      [4, () => harm(this.pick(['healing', 'healing', 'temporary', 'nonlethal']))],
      [
        4,
        () => ({
          type: 'addEffect',
          ids: [victim()],
          values: {
            name: this.pick(ruleset.conditions).id,
            length: this.between(1, 2),
            ...(this.chance(0.2) && { amount: '1d4', dc: 12 }),
          },
        }),
      ],
      [2, () => ({ type: 'endEffect', effectId: this.pick(world.effects)?.id ?? 'none' })],
      [
        1,
        () => ({
          type: 'retimeEffect',
          effectId: this.pick(world.effects)?.id ?? 'none',
          rounds: 2,
        }),
      ],
      [
        0.7,
        () => ({
          type: 'addCombatants',
          from: this.pick(ruleset.starters.filter(({ kind }) => kind === 'creature')).values.name,
          values: {},
        }),
      ],
      [1, () => ({ type: 'addCombatants', from: anyone(), values: { count: this.between(1, 2) } })],
      [0.3, () => ({ type: 'addCombatants', kind: 'hazard', values: { name: 'Roof' } })],
      [1, () => ({ type: 'removeCombatants', ids: [victim()] })],
      [0.2, () => ({ type: 'deleteMember', id: anyone() })],
      [0.5, () => ({ type: 'joinEncounter', id: this.pick([...this.seenIds]) })],
      [1, () => ({ type: 'setInitiative', id: anyone(), initiative: this.between(1, 25) })],
      [
        1,
        () => ({
          type: 'move',
          id: anyone(),
          side: this.pick(['before', 'after']),
          otherId: anyone(),
        }),
      ],
      [
        1,
        () => ({
          type: 'editSheet',
          id: anyone(),
          values: { side: this.pick(['party', 'foes']), ...this.values(ruleset.sheetForm.fields) },
        }),
      ],
      [
        1,
        () => ({
          type: 'saveSpell',
          id: active,
          values: {
            name: 'Odd',
            level: this.between(1, 3),
            ...this.values(ruleset.spellForm.fields),
          },
        }),
      ],
      [
        0.5,
        () => ({
          type: 'removeSpell',
          id: active,
          spellId: this.pick(state.sheet.get(active)?.spells ?? [])?.id ?? 'none',
        }),
      ],
      [1, () => ({ type: 'setHouseRules', values: this.values(settingFields(ruleset)) })],
      [
        0.5,
        () => ({
          type: 'setDice',
          side: this.pick(['party', 'foes']),
          mode: this.pick(['ask', 'ask', 'auto']),
        }),
      ],
      [0.5, () => ({ type: 'roll', formula: '2d6' })],
      [
        0.5,
        () => ({ type: 'setMap', values: { width: 9, height: 7, asksFirst: this.chance(0.4) } }),
      ],
      [0.2, () => ({ type: 'removeMap' })],
      [2, () => this.build(world)],
      [1, () => ({ type: 'placeEveryone' })],
      [0.3, () => ({ type: 'liftTokens', ids: [anyone()] })],
      [0.5, () => ({ type: 'paintWalls', squares: [square(), square()], solid: this.chance(0.8) })],
      [
        2,
        () => {
          const id = anyone();
          const from = (present.includes(id) && bodyOf(world, id)) || square();
          return { type: 'moveToken', id, steps: straightPath(from, square()).slice(1) };
        },
      ],
      [0.4, () => ({ type: 'endFight' })],
      [
        world.isFighting ? 0.2 : 12,
        () => this.pick([{ type: 'rest' }, { type: 'passTime', length: 2, unit: 'days' }]),
      ],
      [0.2, () => ({ type: 'addEncounter', name: 'Elsewhere' })],
      [0.8, () => ({ type: 'openEncounter', id: someEncounter })],
      [0.1, () => ({ type: 'removeEncounter', id: someEncounter })],
    ];
    let left = this.random() * moves.reduce((sum, [weight]) => sum + weight, 0);
    return moves.find(([weight]) => (left -= weight) < 0)[1]();
  }

  /** Replaces one value, at any depth, with something that does not belong there. */
  spoil(value) {
    const keys = value && typeof value === 'object' ? Object.keys(value) : [];
    if (keys.length === 0 || this.chance(0.1)) return this.pick(JUNK);
    const key = this.pick(keys);
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
      [key]: this.spoil(value[key]),
    });
  }

  command(world) {
    const { open } = world.document('agenda');
    const command = open && !this.chance(this.carelessness) ? this.answer(open) : this.move(world);
    return this.chance(this.carelessness) ? this.spoil(command) : command;
  }
}
