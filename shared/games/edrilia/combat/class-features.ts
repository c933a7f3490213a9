import { damage } from '../../../actions/nodes/damage';
import { fixed } from '../../../actions/language/quantity';
import { lasting } from '../../../actions/language/span';
import { effect } from '../../../actions/nodes/effect';
import { heal } from '../../../actions/nodes/heal';
import { when } from '../../../actions/nodes/if';
import { manual, leftToGm } from '../../../actions/nodes/manual';
import { onSelf } from '../../../actions/nodes/targets';
import { penalty, DEFENSE } from '../../../actions/numbers/bonuses';
import { keptUpBy, plainAbility } from '../../../features/abilities/plain-ability';
import { IN_THE_NUMBERS } from '../../../features/records/ability-line';
import { formulaAt, numberAt } from '../../../features/records/scan';
import { formulaText } from '../../../kernel/dice/notation';
import { FAIL, PASS } from '../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../kernel/model/action';
import { MAGICAL, AREA, impose } from '../../../kernel/model/consequence';
import { type Bonus, plainEffect } from '../../../kernel/model/effect';
import { FED_BY_DEATH } from '../sheet/nature';
import { CHANNELLED } from '../sheet/rollers';
import { type AbilityReader, ability, willSave } from './ability-reader';

const CHANNEL_BURST = { shape: 'burst', feet: 30, range: 0 } as const;
const RAGE_BONUS: Record<string, number> = { rage: 4, 'greater-rage': 6, 'mighty-rage': 8 };

export const channel: AbilityReader = (_world, id, written) => {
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

export const rage: AbilityReader = (_world, id, written) => {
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
      barredBy: ['fatigued', 'exhausted'],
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

export const bardicPerformance: AbilityReader = (world, id, written) => {
  const value = numberAt(/inspire courage \+(\d)/i, written.parameters.join());
  if (value === null || written.uses?.kind !== 'rounds') return null;
  const bonuses = ['attack', 'damage'].map((stat) => ({ stat, value, type: 'competence' }));
  const courage = ability(written, id, {
    id: 'inspire-courage',
    name: 'Inspire courage',
    summary: `+${value} to attack and damage`,
    targets: 'optional',
    takesAttention: true,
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
