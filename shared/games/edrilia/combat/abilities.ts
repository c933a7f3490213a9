import { attack } from '../../../actions/nodes/attack';
import { blowAction } from '../../../actions/writing/blow';
import { plainAbility } from '../../../features/abilities/plain-ability';
import { type WrittenAbility } from '../../../features/records/ability-line';
import { readAttackLine } from '../../../features/records/attack-line';
import { type Action } from '../../../kernel/model/action';
import type { Ability } from '../../../kernel/rules/combat';
import type { World } from '../../../kernel/rules/world';
import { afflicting, afflictionKind } from './afflictions';
import { rakeSwings } from './charging';
import { itemsOf } from './items';
import { distraction, stench } from './noxious';
import { paralysis } from './riders';
import { energyDrain } from './draining';
import { smite } from './smite';
import { diceIn, lentAbilityLines, specialsOf } from './specials';
import { withTouchAttack } from './touch-abilities';
import { damageNodeOf, dealsHitPoints } from './weapon-damage';
import { type AbilityReader, ability } from './ability-reader';
import { breath } from './breath';
import { channel, rage, bardicPerformance } from './class-features';
import { fear, frightfulPresence } from './fear';

/** These apply by themselves as an attack or a grapple is made, and need no button. */
const PASSIVE = /^(?:grab|trip|bleed|pounce)$/;
/** So do these, where their dice are given. */
const PASSIVE_WITH_DICE = /^(?:sneak-attack|rend|constrict|burn|powerful-charge)$/;

/** A stat block does not say which of its other abilities take a standard action. */
const TAKES_AN_ACTION = /breath|^channel-|^trample$/;

/** It deals what a slam does, so damage reduction meets it. */
const trample: AbilityReader = (world, id, written) => {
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

const rake: AbilityReader = (_world, id, written) => {
  const swings = rakeSwings(written, id);
  if (swings.length === 0) return null;
  const summary = `${written.parameters.join(', ')}, on a foe held since the turn began`;
  const action = ([targetId]: string[]): Action =>
    targetId ? [attack.of({ strikes: swings.map((swing) => ({ ...swing, targetId })) })] : [];
  return [ability(written, id, { summary, action })];
};

/** A book says it in prose, where a line of the sheet would name the condition. */
const petrifying: AbilityReader = (world, id, written) =>
  written.save && /^turn to stone permanently/i.test(written.prose)
    ? [plainAbility(world, id, { ...written, leftovers: ['petrified'] })]
    : null;

const READERS: [RegExp, AbilityReader][] = [
  [/(?<!hold-)breath(?!ing|-of-life)|^br?-weapon$/, breath],
  [/^trample$/, trample],
  [/gaze$/, petrifying],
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
    (world, id, written) => [
      ability(written, id, { action: () => energyDrain(world, id, written) }),
    ],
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

/** A shape's uses are those of one casting, and no rest brings them back. */
function perCasting(world: World, id: string, made: Ability): Ability {
  const lent = lentAbilityLines(world.effectsOn(id)).find(({ written }) => written.id === made.id);
  return lent && made.uses
    ? { ...made, uses: { kind: 'charges', most: made.uses.most, poolId: lent.effectId } }
    : made;
}

export function abilitiesOf(world: World, id: string): Ability[] {
  const own = specialsOf(world, id)
    .filter((written) => !isPassive(written))
    .flatMap((written) => {
      const read =
        READERS.find(([pattern]) => pattern.test(written.id))?.[1] ??
        (afflictionKind(written) ? afflicting : undefined);
      return (
        read?.(world, id, written) ?? withTouchAttack(plainAbility(world, id, written), written)
      );
    });
  const strenuous = (made: Ability): Ability => ({ ...made, takesAnAction: true });
  return [
    ...own
      .map((made) => perCasting(world, id, made))
      .map((made) => (TAKES_AN_ACTION.test(made.id) ? strenuous(made) : made)),
    ...itemsOf(world, id).map(strenuous),
  ];
}
