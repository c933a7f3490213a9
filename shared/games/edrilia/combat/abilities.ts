import { fixed, points } from '../../../actions/language/quantity';
import { lasting } from '../../../actions/language/span';
import { attack } from '../../../actions/nodes/attack';
import { after, type CheckBranch, checking } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import { effect } from '../../../actions/nodes/effect';
import { heal } from '../../../actions/nodes/heal';
import { when } from '../../../actions/nodes/if';
import { leftToGm, manual } from '../../../actions/nodes/manual';
import { savingThrow } from '../../../actions/nodes/saving-throw';
import { onSelf } from '../../../actions/nodes/targets';
import { DEFENSE, penalty } from '../../../actions/numbers/bonuses';
import { blowAction } from '../../../actions/writing/blow';
import {
  keptUpBy,
  plainAbility,
  shapeOf,
  spanOf,
  usesOf,
} from '../../../features/abilities/plain-ability';
import { marked } from '../../../features/effects/marks';
import { IN_THE_NUMBERS, type WrittenAbility } from '../../../features/records/ability-line';
import { readAttackLine } from '../../../features/records/attack-line';
import { formulaAt, numberAt } from '../../../features/records/scan';
import { writtenAbilitiesOf } from '../../../features/sheets/fight-fields';
import { d, formulaText } from '../../../kernel/dice/notation';
import { FAIL, PASS } from '../../../kernel/dice/roll';
import { MAX_NAME } from '../../../kernel/forms/form';
import { type Action, type ActionNode, asTargets, originOf } from '../../../kernel/model/action';
import { AREA, impose, MAGICAL } from '../../../kernel/model/consequence';
import { type Bonus, plainEffect } from '../../../kernel/model/effect';
import type { Ability } from '../../../kernel/rules/combat';
import type { World } from '../../../kernel/rules/world';
import { capitalised, listed, shortened } from '../../../kernel/text';
import { FED_BY_DEATH, levelOf, profileOf } from '../sheet/nature';
import { CHANNELLED } from '../sheet/rollers';
import { affliction, afflictionKind } from './afflictions';
import { rakeSwings } from './charging';
import { itemsOf } from './items';
import { distraction, stench } from './noxious';
import { energyDrain, paralysis } from './riders';
import { smite } from './smite';
import { diceIn, special } from './specials';
import { unlessImmune } from '../sheet/resisting';
import { damageNodeOf, dealsHitPoints } from './weapon-damage';

type Reader = (world: World, id: string, written: WrittenAbility) => Ability[] | null;

/** These apply by themselves as an attack or a grapple is made, and need no button. */
const PASSIVE = /^(?:grab|trip|bleed|pounce)$/;
/** So do these, where their dice are given. */
const PASSIVE_WITH_DICE = /^(?:sneak-attack|rend|constrict|burn|powerful-charge)$/;
const CHANNEL_BURST = { shape: 'burst', feet: 30, range: 0 } as const;
const PANICS_UP_TO = 4;
const RAGE_BONUS: Record<string, number> = { rage: 4, 'greater-rage': 6, 'mighty-rage': 8 };
const INURED_MARK = 'inuredTo';

function ability(
  written: WrittenAbility,
  id: string,
  own: Partial<Ability> & { action(targetIds: string[]): Action },
): Ability {
  const { action, name = written.name, ...rest } = own;
  return {
    id: written.id,
    name,
    summary: written.parameters.join(', '),
    uses: usesOf(written),
    recharge: written.recharge,
    area: shapeOf(written),
    targets: 'required',
    performance: (targetIds) => ({
      action: action(targetIds),
      origin: originOf(name, { sourceId: id, dc: written.save?.dc ?? 0 }),
      targets: asTargets(targetIds),
    }),
    ...rest,
  };
}

function willSave(against: string[], ...branches: CheckBranch[]): ActionNode {
  return checking(savingThrow, { save: 'will', among: null, against }, ...branches);
}

/** Unless its text says otherwise, a breath allows Reflex for half, and a dragon's comes back in 1d4 rounds. */
const loneBreath = (world: World, id: string, written: WrittenAbility): Ability[] => {
  const isDragon = profileOf(world, id).words.includes('dragon');
  const inProse = formulaAt(/every (\S+) rounds/.exec(written.prose)?.[1]);
  const recharge =
    written.recharge ?? inProse ?? (isDragon && !written.uses ? { dice: d(4), bonus: 0 } : null);
  const save =
    written.save && written.amount
      ? { ...written.save, name: written.save.name || 'ref', share: written.save.share ?? 'half' }
      : written.save;
  const isBare = written.amount !== null && !/ /.test(written.amount);
  const gas = afflictionKind(written) && afflicting(world, id, written);
  if (gas) return gas.map((each) => ({ ...each, uses: usesOf(written), recharge }));
  return [
    plainAbility(world, id, {
      ...written,
      recharge,
      save,
      amount: isBare ? `${written.amount} damage` : written.amount,
    }),
  ];
};

/** A dragon has one breath, whatever it breathes, so one with no limit of its own waits for the first. */
const breath: Reader = (world, id, written) => {
  const first = special(world, id, 'breath-weapon');
  const isSecond =
    first && first !== written && !written.uses && profileOf(world, id).words.includes('dragon');
  if (!isSecond) return loneBreath(world, id, written);
  const recharge = written.recharge ?? first.recharge;
  return loneBreath(world, id, { ...written, recharge }).map((each) => ({
    ...each,
    rechargesWith: first.id,
  }));
};

/** It deals what a slam does, so damage reduction meets it. */
const trample: Reader = (world, id, written) => {
  const [slam] = readAttackLine(`slam +0 (${written.amount})`, 'melee').attacks;
  if (!written.save || !slam || !dealsHitPoints(slam) || written.leftovers.length > 0) return null;
  const action = ([targetId = id]: string[]): Action => {
    const strike = {
      attackerId: id,
      targetId,
      label: written.name,
      attack: slam,
      bonus: null,
      circumstances: {},
      follows: null,
    };
    return blowAction(
      { amounts: damageNodeOf(world, strike), effects: [] },
      { id: 'reflex', share: 'half' },
    );
  };
  return [ability(written, id, { action })];
};

const rake: Reader = (_world, id, written) => {
  const swings = rakeSwings(written, id);
  if (swings.length === 0) return null;
  const summary = `${written.parameters.join(', ')}, on a foe held since the turn began`;
  const action = ([targetId]: string[]): Action =>
    targetId ? [attack.of({ strikes: swings.map((swing) => ({ ...swing, targetId })) })] : [];
  return [ability(written, id, { summary, action })];
};

/** Any save against fear is a Will save. What a failure costs differs from creature to creature. */
const fear: Reader = (world, id, written) => {
  if (!written.save) return null;
  const plain = plainAbility(world, id, {
    ...written,
    save: { ...written.save, name: written.save.name || 'will' },
  });
  return [
    {
      ...plain,
      performance(targetIds, values) {
        const performance = plain.performance(targetIds, values);
        return targetIds.length > 0
          ? { ...performance, action: [unlessImmune(['fear'], performance.action)] }
          : performance;
      },
    },
  ];
};

const channel: Reader = (_world, id, written) => {
  const formula = formulaAt(written.amount ?? undefined);
  if (!formula || !written.save) return null;
  const type = written.id.includes('positive') ? 'positive' : 'negative';
  const [healed, harmed] = type === 'positive' ? ['living', 'undead'] : ['undead', 'living'];
  const amount = [fixed(formula)];
  const onUndead = numberAt(/DC (\d+) (?:against|vs\.?) undead/i, written.parameters.join());
  const dc = (harmed === 'undead' && onUndead) || written.save.dc;
  const passedOver = (kind: string): Action => [
    manual.of({ text: `It passes over all but the ${kind}.` }),
  ];
  // Whoever has an affinity for negative energy counts among the undead here.
  const onThe = (kind: string, action: Action): ActionNode =>
    kind === 'undead'
      ? when({ is: FED_BY_DEATH }, action, passedOver(kind))
      : when({ is: FED_BY_DEATH }, passedOver(kind), [
          when({ is: [kind] }, action, passedOver(kind)),
        ]);
  const harm = damage.of({ amount, types: [type], traits: [MAGICAL, AREA, CHANNELLED] });
  return [
    ability(written, id, {
      id: `${written.id}-heal`,
      name: `Channel to heal the ${healed}`,
      summary: `${formulaText(formula)} within 30 ft`,
      area: CHANNEL_BURST,
      action: () => [onThe(healed, [heal.of({ amount })])],
    }),
    ability({ ...written, save: { ...written.save, dc } }, id, {
      id: `${written.id}-harm`,
      name: `Channel to harm the ${harmed}`,
      summary: `${formulaText(formula)} within 30 ft, Will DC ${dc} half`,
      area: CHANNEL_BURST,
      action: () => [
        onThe(harmed, [
          willSave([CHANNELLED], { on: { [FAIL]: 'full', [PASS]: 'half' }, action: [harm] }),
        ]),
      ],
    }),
  ];
};

const frightfulPresence: Reader = (world, id, written) => {
  if (!written.save) return null;
  const lasts = spanOf(written.span ?? { length: { dice: d(6, 5), bonus: 0 }, unit: 'rounds' });
  const fear = (condition: string): Action => [
    effect.of({
      name: capitalised(condition),
      conditions: [condition],
      lasts,
      origin: `presence/${id}`,
    }),
  ];
  const inured = effect.of({
    name: shortened(`Unmoved by ${world.name(id)}`, MAX_NAME),
    marks: { [INURED_MARK]: id },
    lasts: { length: [points(24)], unit: 'hours' },
  });
  const own = levelOf(world.sheet(id)) ?? Infinity;
  const isOpen = (targetId: string): boolean =>
    (levelOf(world.sheet(targetId)) ?? 0) < own &&
    marked(world, targetId, INURED_MARK, id).length === 0;
  const action = [
    unlessImmune(
      ['fear'],
      [
        willSave(
          ['fear'],
          after(FAIL, [when({ hitDiceAtMost: PANICS_UP_TO }, fear('panicked'), fear('shaken'))]),
          after(PASS, [inured]),
        ),
      ],
    ),
  ];
  const plain = ability(written, id, { action: () => action });
  return [
    {
      ...plain,
      performance(targetIds, values) {
        const spared = targetIds
          .filter((targetId) => !isOpen(targetId))
          .map((targetId) => world.name(targetId));
        const performance = plain.performance(targetIds.filter(isOpen), values);
        const said = manual.of({
          text: shortened(`Unmoved, by their Hit Dice or an earlier save: ${listed(spared)}.`, 600),
        });
        return spared.length > 0 ? { ...performance, action: [said, ...action] } : performance;
      },
    },
  ];
};

const rage: Reader = (_world, id, written) => {
  const value = RAGE_BONUS[written.id] ?? 4;
  const morale = (stat: string, by: number): Bonus => ({ stat, value: by, type: 'morale' });
  // A stat block that is printed in a rage has all of this in its numbers.
  const isCounted = written.leftovers.includes(IN_THE_NUMBERS);
  const bonuses = isCounted
    ? []
    : [
        morale('strength', value),
        morale('constitution', value),
        morale('will', value / 2),
        ...penalty(2, DEFENSE),
      ];
  if (written.uses?.kind !== 'rounds') return null;
  return [
    ability(written, id, {
      targets: 'none',
      summary: isCounted
        ? 'Already in the printed numbers'
        : `+${value} Strength and Constitution, +${value / 2} Will, −2 AC`,
      action: () => [onSelf([effect.of({ bonuses, tie: keptUpBy(id, written.id) })])],
      afterwards: (rounds) => [
        impose(
          {
            ...plainEffect('Fatigued', lasting(2 * Math.max(1, rounds), 'rounds')),
            conditions: ['fatigued'],
          },
          [id],
        ),
      ],
    }),
  ];
};

const bardicPerformance: Reader = (world, id, written) => {
  const value = numberAt(/inspire courage \+(\d)/i, written.parameters.join());
  if (value === null || written.uses?.kind !== 'rounds') return null;
  const bonuses = ['attack', 'damage'].map((stat) => ({ stat, value, type: 'competence' }));
  const courage = ability(written, id, {
    id: 'inspire-courage',
    name: 'Inspire courage',
    summary: `+${value} to attack and damage`,
    targets: 'optional',
    action: () => [
      effect.of({ bonuses, tie: keptUpBy(id, 'inspire-courage') }),
      leftToGm(`+${value} on their saves against charm and fear`),
    ],
  });
  const others = written.leftovers.filter((each) => !each.startsWith('inspire courage'));
  return [
    {
      ...courage,
      performance: (targetIds, values) =>
        courage.performance([...new Set([id, ...targetIds])], values),
    },
    ...(others.length > 0
      ? [plainAbility(world, id, { ...written, parameters: others, leftovers: others })]
      : []),
  ];
};

const afflicting: Reader = (world, id, written) =>
  written.save && [
    {
      ...ability(written, id, {
        ...(/^(?:poison|disease)$/.test(written.id) && { uses: null }),
        summary: [...written.parameters, written.prose].filter(Boolean).join('; '),
        action: () => [],
      }),
      performance: ([targetId, ...others]) => {
        if (!targetId) return { action: [], origin: originOf(written.name), targets: [] };
        return {
          ...affliction(world, id, written, targetId),
          targets: asTargets([targetId, ...others]),
        };
      },
    },
  ];

const READERS: [RegExp, Reader][] = [
  [/(?<!hold-)breath(?!ing|-of-life)|^br?-weapon$/, breath],
  [/^trample$/, trample],
  [/^rake$/, rake],
  [/^fear(?:-aura|-cone|-ray)?$/, fear],
  [
    /^stench$/,
    (_world, id, written) =>
      written.save && [ability(written, id, { action: () => stench(written) })],
  ],
  [
    /^distraction$/,
    (_world, id, written) => written.save && [ability(written, id, { action: distraction })],
  ],
  [/^channel-(?:positive|negative)/, channel],
  [/^frightful-presence$/, frightfulPresence],
  [/^(?:greater-|mighty-)?rage$/, rage],
  [/^bardic-performance$/, bardicPerformance],
  [/^smite-/, (world, id, written) => [smite(world, id, written)]],
  [
    /^paralysis$/,
    (_world, id, written) =>
      written.save && [ability(written, id, { action: () => paralysis(written) })],
  ],
  [
    /^energy-drain$/,
    (_world, id, written) => [ability(written, id, { action: () => energyDrain(written) })],
  ],
  [
    /^lay-on-hands$/,
    (world, id, written) =>
      written.amount
        ? [plainAbility(world, id, { ...written, amount: `${written.amount} healing` })]
        : null,
  ],
];

export function isPassive(written: WrittenAbility): boolean {
  return (
    PASSIVE.test(written.id) ||
    (PASSIVE_WITH_DICE.test(written.id) && diceIn(written) !== undefined)
  );
}

export function abilitiesOf(world: World, id: string): Ability[] {
  const own = writtenAbilitiesOf(world, id)
    .filter((written) => !isPassive(written))
    .flatMap((written) => {
      const read =
        READERS.find(([pattern]) => pattern.test(written.id))?.[1] ??
        (afflictionKind(written) ? afflicting : undefined);
      return read?.(world, id, written) ?? plainAbility(world, id, written);
    });
  return [...own, ...itemsOf(world, id)];
}
