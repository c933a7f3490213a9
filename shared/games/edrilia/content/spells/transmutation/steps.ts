import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { capitalised } from '../../../../../kernel/text';
import type { WeaponSort } from '../../../sheet/action-checks/arming';
import type { ScoreId } from '../../../sheet/conditions';
import type { Lent } from '../../../sheet/lent';
import {
  again,
  bonus,
  byAmount,
  caster,
  choose,
  gm,
  hitDice,
  hurt,
  kills,
  lasts,
  leaves,
  negates,
  only,
  onWeapon,
  presuming,
  ruling,
  strikes,
  touch,
  tries,
  unlessOpposed,
  upTo,
} from '../words';

// What several transmutations share.

/** For a spell on a place or an object: the caster bears its timer. */
export const timed = (text: string, amount?: string): ActionNode[] => [
  caster(lasts()),
  gm(text, amount),
];

export const raises = (score: ScoreId): ActionNode =>
  lasts({ bonuses: [bonus(4, 'enhancement', score)] });

export const enchanted = (sort: WeaponSort, amount: string): ActionNode =>
  onWeapon(sort, lasts({ amount, bonuses: [byAmount(1, 'enhancement', 'attack', 'damage')] }));

export const imbued = (sort: WeaponSort, lent: Lent, says: string): ActionNode =>
  onWeapon(sort, lasts({ lends: [lent, says] }));

export const shillelagh = (): ActionNode =>
  caster(
    onWeapon(
      'club',
      lasts({
        bonuses: [bonus(1, 'enhancement', 'attack', 'damage')],
        lends: [{ strikesLarger: 2 }, 'the dice of a weapon two sizes larger'],
      }),
    ),
  );

export function vestment(): ActionNode {
  const on = (piece: string): Action => [
    lasts({
      amount: '1 per 4 levels max 5',
      bonuses: [byAmount(1, `${piece} enhancement`, 'defense')],
    }),
  ];
  return choose({ 'Armor or clothes': on('armor'), 'A shield': on('shield') });
}

export function flight(feet: number, inArmor: number): ActionNode {
  const says = `flies ${feet} ft, or ${inArmor} in medium or heavy armor`;
  return lasts({ lends: [{ flies: { feet, inArmor } }, says] });
}

export function aligned(): ActionNode {
  const options = ['good', 'evil', 'lawful', 'chaotic'].map((alignment): [string, Action] => [
    capitalised(alignment),
    [imbued('made', { weaponTraits: [alignment] }, `counts as ${alignment}`)],
  ]);
  return choose(Object.fromEntries(options));
}

export function magicStones(): ActionNode {
  const hits = (dice: string): Action => [hurt(dice, 'bludgeoning', { asWeapon: ['magic'] })];
  return again(
    { times: '3' },
    upTo('1', strikes([1, 'throw'], [only('undead', hits('2d6+2'), hits('1d6+1'))])),
  );
}

export function disrupting(): ActionNode {
  const destroys = only({ is: ['undead'], hitDiceAtMost: 0, addsCasterLevel: true }, [
    negates('will', kills()),
  ]);
  return onWeapon('melee', lasts({ on: { hits: [destroys] } }));
}

export function slowed(length?: string): ActionNode {
  const bonuses = [
    bonus(-1, 'untyped', 'attack', 'defense', 'reflex'),
    bonus(-50, 'untyped', 'speedShare'),
  ];
  return unlessOpposed(
    'haste',
    lasts({
      conditions: ['staggered'],
      bonuses,
      kinds: ['slow', 'hindrance'],
      ...(length && { name: 'Slowed', for: length }),
    }),
  );
}

/** How many dice it deals in each of its seven rounds. */
const METAL_DICE = [0, 1, 2, 2, 2, 1, 0];

interface Tempering {
  spell: string;
  energy: string;
  /** What so many dice come to. */
  amountOf(dice: number): string;
}

/** Each round is an effect of its own, which the next replaces as its bearer's turn starts. */
function metalFrom(round: number, tempering: Tempering): ActionNode {
  const { spell, energy } = tempering;
  const dice = METAL_DICE[round - 1] ?? 0;
  const next = [
    ...(dice > 0 ? [hurt(tempering.amountOf(dice), energy, { recurs: true })] : []),
    ...(round < METAL_DICE.length ? [metalFrom(round + 1, tempering)] : []),
  ];
  const effect = lasts({
    kinds: [spell],
    ...(round > 1 && { for: `${METAL_DICE.length + 1 - round} rounds` }),
    ...(next.length > 0 && { on: { turnStarted: next } }),
  });
  const summary =
    round > 1
      ? `${dice > 0 ? `${tempering.amountOf(dice)} ${energy}` : 'no damage'} as its next turn starts`
      : `${tempering.amountOf(1)} ${energy} in rounds 2 and 6, and ${tempering.amountOf(2)} in rounds 3 to 5, of 7 rounds`;
  return { ...effect, origin: spell, summary };
}

const TEMPERINGS = { fire: 'heat metal', cold: 'chill metal' };

export function tempersMetal(energy: 'fire' | 'cold'): ActionNode[] {
  const opposite = energy === 'fire' ? 'cold' : 'fire';
  const dealing = (amountOf: Tempering['amountOf']): Action => [
    metalFrom(1, { spell: TEMPERINGS[energy], energy, amountOf }),
  ];
  const byGear = ruling('What metal has it on it?', {
    'Armor, a shield or a weapon': dealing((dice) => `${dice}d4`),
    'Only other gear': dealing(String),
  });
  return [
    upTo('1 per 2 levels', unlessOpposed(TEMPERINGS[opposite], negates('will', byGear))),
    gm(
      `damage by ${opposite} cancels it point for point, and under water it deals ${energy === 'fire' ? 'half' : 'none'}`,
    ),
  ];
}

export const swaysPlants = (...notes: Action): ActionNode =>
  only('plant', [hitDice('2 per level', negates('will', lasts(), notes))]);

export const buffeted = (): ActionNode =>
  negates('fortitude', gm('whoever fails suffers the wind, by its strength and their size'));

export function wooden(): ActionNode {
  const [weapons, armor] = [
    bonus(-2, 'untyped', 'attack', 'damage'),
    bonus(-2, 'armor', 'defense'),
  ];
  const gear = (...bonuses: (typeof armor)[]): Action => [
    lasts({ name: 'Wooden gear', bonuses, for: 'ever' }),
  ];
  return ruling('What of its gear is plain metal?', {
    'Weapons and armor': gear(weapons, armor),
    'Weapons alone': gear(weapons),
    'Armor alone': gear(armor),
    Neither: [],
  });
}

export const rusts = (): ActionNode =>
  upTo(
    '1',
    choose({
      'An iron creature': presuming(touch(hurt('3d6 + 1 per level max 15'))),
      'Metal armor': [
        touch(
          lasts({
            name: 'Rusted armor',
            amount: '1d6',
            bonuses: [byAmount(-1, 'armor', 'defense')],
            for: 'ever',
          }),
          gm(
            'armor loses no more than its own bonus. Several touches add up, but only the worst is counted',
          ),
        ),
      ],
      'A metal weapon': [gm('a touch attack on the weapon provokes, and destroys it on a hit')],
    }),
  );

export function farManeuvers(): ActionNode {
  const bonused: Parameters<typeof tries>[1] = [0, 'casting'];
  return choose({
    'Bull rush': [tries('bull rush', bonused)],
    Disarm: [tries('disarm', bonused, leaves('disarmed', 'ever'))],
    Grapple: [tries('grapple', bonused, leaves('grappled', '1 round'))],
    Trip: [tries('trip', bonused, leaves('prone', 'ever'))],
  });
}
