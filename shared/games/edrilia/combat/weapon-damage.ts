import { JOINED } from '../../../actions/damage/parts';
import { atLevel, fixed } from '../../../actions/language/quantity';
import { damage } from '../../../actions/nodes/damage';
import { bonusesOn } from '../../../actions/numbers/bonuses';
import { WEAPON } from '../../../features/attacks/plain-attacks';
import { feetApart } from '../../../features/map/survey';
import { readAttackLine } from '../../../features/records/attack-line';
import { wordsAmong } from '../../../features/records/damage-words';
import { FORMULA, formulaAt } from '../../../features/records/scan';
import { attacksOf } from '../../../features/sheets/fight-fields';
import { d, multiplied } from '../../../kernel/dice/notation';
import { type Modifier, sumOf } from '../../../kernel/dice/roll';
import { MAX_NAME } from '../../../kernel/forms/form';
import type { Action } from '../../../kernel/model/action';
import type { Attack, Strike, Swing, Wound } from '../../../kernel/model/attack';
import { MAGICAL } from '../../../kernel/model/consequence';
import type { World } from '../../../kernel/rules/world';
import { comparable, shortened } from '../../../kernel/text';
import { ALIGNMENTS } from '../sheet/alignments';
import { isIncorporeal, natureOf, profileOf } from '../sheet/nature';
import { NUMBERS } from '../sheet/numbers';
import { modifierShift, printedModifier } from '../sheet/scores';
import { EDGES, ENERGIES, OTHER_DAMAGE } from '../sheet/sheet';
import { powerfulCharge } from './charging';
import { BANE_BONUS, chosenFoeBonuses, isBane } from './chosen-foes';
import {
  circumstancesOf,
  isFlanking,
  missChanceOf,
  pointsTraded,
  tradeLabel,
} from './circumstances';
import { pointBlank } from './point-blank';
import { smiteOn, SMITING } from './smite';
import { diceIn, special } from './specials';
import { armorClassAgainst, isBroken, isSpared, withOwnEnhancement } from './to-hit';
import { extrasOf } from './weapon-qualities';
import {
  energyInName,
  enhancementOf,
  isMereTouch,
  isNatural,
  strengthTimes,
  takesStrength,
  traitsInName,
  traitsOfEnhancement,
  WEAPON_WORDS,
} from '../sheet/weapons';
import { oncePerText } from '../../../kernel/once';
import { effectsOnWeapon } from '../../../actions/attacks/setting-off';
import { weaponWords } from '../sheet/action-checks/arming';
import { lentBy } from '../sheet/lent';
import { applying } from '../sheet/applying';
import { damageAtSize } from '../sheet/growth';

type Part = Wound['parts'][number];

/** The trait of dice that ride on a weapon, such as a flaming sword's. */
export const ON_A_WEAPON = 'on a weapon';
export const DAMAGE_WORDS = [...ENERGIES, ...EDGES, ...OTHER_DAMAGE, ...WEAPON_WORDS, WEAPON];
const EXTRA_DICE = new RegExp(
  `^(${FORMULA})(?: (?:vs\\.? (good|evil|lawful|chaotic)|(.*)))?$`,
  'i',
);
/** Beyond this, a shot is no sneak attack. */
const SNEAK_FEET = 30;

/** What the weapon counts as against a defence. A creature's own nature is in all that it strikes with. */
function weaponTraits(world: World, swing: Swing): string[] {
  const { attackerId: id, attack } = swing;
  const { words, damageReduction } = profileOf(world, id);
  const enhancements = bonusesOn(world, id, ['damage'], { weapon: weaponWords(swing) }).filter(
    ({ type }) => type === 'enhancement',
  );
  // What a spell lends makes a weapon magic, and no more than that.
  const enhancement = Math.max(enhancementOf(attack), Number(enhancements.length > 0));
  const inborn = isNatural(attack)
    ? damageReduction.flatMap(({ bypass }) =>
        /epic/.test(bypass) ? ['magic', 'epic'] : /magic/.test(bypass) ? 'magic' : [],
      )
    : [];
  return [
    attack.kind,
    ...traitsInName(attack),
    ...traitsOfEnhancement(enhancement),
    ...inborn,
    ...lentBy(effectsOnWeapon(world, swing), 'weaponTraits').flat(),
    ...ALIGNMENTS.filter((alignment) => words.includes(alignment)),
    ...(isIncorporeal(world, id) ? ['ghost touch', 'magic'] : []),
  ];
}

/** Null where the words are not those of damage to hit points. */
const typesIn = oncePerText((words): string[] | null => {
  const { words: types, rest } = wordsAmong(words.replace(/nonlethal/i, ''), DAMAGE_WORDS);
  return rest ? null : types;
});

export function dealsHitPoints({ damage, damageType }: Attack): boolean {
  return damage !== null && typesIn(damageType) !== null;
}

function isEnergy(types: readonly string[]): boolean {
  return types.some((type) => ENERGIES.includes(type) || OTHER_DAMAGE.includes(type));
}

function strengthOnDamage(
  world: World,
  { attackerId: id, attack }: Swing,
): { powerTimes: number; shift: number } {
  const printed = printedModifier(world, id, 'strength');
  const now = printed + modifierShift(world, id, 'strength');
  const routine = attacksOf(world, id).filter(
    ({ kind, option }) => kind === attack.kind && option === attack.option,
  );
  const asPrinted = routine.find(({ name }) => name.startsWith(attack.name.slice(0, -1))) ?? attack;
  const times = strengthTimes(asPrinted, routine, printed);
  const adds = (modifier: number): number =>
    modifier > 0 ? Math.floor(times * modifier) : modifier;
  const shift = {
    fully: adds(now) - adds(printed),
    'if lower': Math.min(
      0,
      /composite/i.test(attack.name) ? now - printed : Math.min(0, now) - Math.min(0, printed),
    ),
    not: 0,
  }[takesStrength(attack)];
  // A dragon's tail has half as much Strength again, and is secondary all the same.
  const isSecondary = routine.length > 1 && /^tail slap/i.test(attack.name);
  return { powerTimes: isSecondary ? 0.5 : times, shift };
}

/** The weapon's own dice and all that is added to them, for one hit that is not critical. */
export function mainDamage(
  world: World,
  swing: Swing,
  more: readonly Modifier[] = [],
): Part | null {
  const { attackerId: id, attack } = swing;
  const dice = powerfulCharge(world, swing)?.dice ?? attack.damage ?? undefined;
  const larger = Math.max(0, ...lentBy(effectsOnWeapon(world, swing), 'strikesLarger'));
  const formula = formulaAt(dice && damageAtSize(world, id, attack, dice, larger));
  const types = typesIn(attack.damageType);
  if (!formula || !types) return null;
  const nonlethal = circumstancesOf(swing).nonlethal || /nonlethal/i.test(attack.damageType);
  const base = [{ label: '', value: formula.bonus }];
  const own = weaponTraits(world, swing);
  if (isEnergy(types))
    return {
      label: '',
      dice: formula.dice,
      modifiers: base,
      traits: energyTraits(own, types),
      nonlethal,
    };
  const { powerTimes, shift } = strengthOnDamage(world, swing);
  const traded =
    isMereTouch(attack) || (attack.touch && attack.kind === 'melee')
      ? 0
      : Math.floor(2 * pointsTraded(world, swing) * (attack.kind === 'melee' ? powerTimes : 1));
  const situation = [
    ...applying([
      [true, 'Strength', shift],
      [true, tradeLabel(swing), traded],
      [isBroken(world, swing), 'broken', -2],
    ]),
    ...more,
  ];
  const modifiers = withOwnEnhancement(world, swing, NUMBERS.weaponDamage, enhancementOf(attack), {
    base,
    situation,
  });
  const edges = types.some((type) => EDGES.includes(type))
    ? own.filter((trait) => !EDGES.includes(trait))
    : own;
  return {
    label: '',
    dice: formula.dice,
    modifiers,
    // Damage reduction does not stop a touch.
    traits: isMereTouch(attack)
      ? [MAGICAL, ...own.filter((trait) => trait === 'ghost touch')]
      : [...new Set([WEAPON, ...edges, ...types])],
    nonlethal,
  };
}

function energyTraits(weapon: readonly string[], types: readonly string[]): string[] {
  return [
    ON_A_WEAPON,
    ...types,
    ...weapon.filter((trait) => trait === 'magic' || trait === 'ghost touch'),
  ];
}

/** Undefined for an extra that is not dice of damage, and null for dice that this target does not suffer. */
export function extraDamage(
  world: World,
  strike: Strike,
  printed: string,
): Part | null | undefined {
  const burn = comparable(printed) === 'burn' && diceIn(special(world, strike.attackerId, 'burn'));
  const extra = burn ? `${burn} fire` : printed;
  const [, dice, against, words = ''] = EXTRA_DICE.exec(extra) ?? [];
  const [formula, types] = [formulaAt(dice), typesIn(words)];
  const { alignment } = profileOf(world, strike.targetId);
  if (!formula || !types || (against && !alignment)) return undefined;
  if (against && !alignment?.includes(against.toLowerCase())) return null;
  const own = types.length > 0 ? types : energyInName(strike.attack);
  const main = mainDamage(world, strike);
  const traits =
    isEnergy(own) || !main ? energyTraits(weaponTraits(world, strike), own) : main.traits;
  return {
    label: extra.slice(dice?.length).trim() || 'extra',
    ...atLevel([fixed(formula)], 1),
    traits,
    nonlethal: !isEnergy(own) && Boolean(main?.nonlethal),
  };
}

function sneakAttack(world: World, strike: Strike, main: Part): Part[] {
  const { attackerId, targetId, attack } = strike;
  const formula = formulaAt(diceIn(special(world, attackerId, 'sneak-attack'))?.split(' ')[0]);
  if (
    !formula ||
    strike.bonus === null ||
    isSpared(world, strike, 'precision') ||
    missChanceOf(world, strike) > 0
  )
    return [];
  const isFar =
    attack.kind === 'ranged' &&
    (feetApart(world, attackerId, targetId) ??
      (circumstancesOf(strike).increments > 1 ? Infinity : 0)) > SNEAK_FEET;
  const isOpen = isFlanking(world, strike) || armorClassAgainst(world, strike).denied !== null;
  return isOpen && !isFar
    ? [{ ...main, label: 'sneak attack', ...atLevel([fixed(formula)], 1) }]
    : [];
}

export function lentExtras(world: World, swing: Swing): string[] {
  return [...new Set(lentBy(effectsOnWeapon(world, swing), 'extraDamage'))];
}

export function multiplierOf(world: World, swing: Swing, isCritical: boolean): number {
  return isCritical ? (isBroken(world, swing) ? 2 : swing.attack.multiplier) : 1;
}

/** A critical hit multiplies the weapon's dice and its flat bonuses, and never extra dice. */
export function multipliedBy<Rolled extends Pick<Part, 'dice' | 'modifiers'>>(
  part: Rolled,
  times: number,
): Rolled {
  return {
    ...part,
    dice: multiplied(part.dice, times),
    modifiers: part.modifiers.map((term) => ({ ...term, value: term.value * times })),
  };
}

/** A blessed weapon counts as magic against those alone whose bane it is. */
function blessingOn(world: World, strike: Strike): string[] {
  const isBlessed = lentBy(effectsOnWeapon(world, strike), 'confirmsAgainst').some((alignment) =>
    natureOf(world, strike.targetId).words.includes(alignment),
  );
  return isBlessed ? ['magic'] : [];
}

export function wound(world: World, strike: Strike, isCritical: boolean): Wound {
  const smite = smiteOn(world, strike.attackerId, strike.targetId);
  const plain = mainDamage(world, strike, [
    ...applying([[smite, 'smite', smite?.damage ?? 0]]),
    ...chosenFoeBonuses(world, strike),
    ...pointBlank(world, strike),
  ]);
  const times = multiplierOf(world, strike, isCritical);
  const main = plain
    ? [
        { ...multipliedBy(plain, times), label: times > 1 ? `critical ×${times}` : '' },
        ...sneakAttack(world, strike, plain),
      ]
    : [];
  const extras = [...extrasOf(strike.attack, times), ...lentExtras(world, strike)].flatMap(
    (extra) => extraDamage(world, strike, extra) ?? [],
  );
  const bane =
    plain && isBane(world, strike)
      ? [{ ...plain, label: 'bane', dice: d(6, 2), modifiers: [] }]
      : [];
  const keener =
    bane.length > 0
      ? traitsOfEnhancement(enhancementOf(strike.attack) + BANE_BONUS)
      : blessingOn(world, strike);
  const parts = [...main, ...bane, ...extras].map((part) => ({
    ...part,
    traits: [
      ...new Set([
        ...part.traits,
        ...(part.traits.includes(WEAPON) ? keener : []),
        ...(smite && !smite.meetsReduction ? [SMITING] : []),
      ]),
    ],
  }));
  return { parts, share: 'full', grazes: Boolean(plain?.traits.includes(WEAPON)) };
}

/** An attack that a creature makes with dice from one of its abilities, such as a rend. */
export function attackWithDice(like: Attack, name: string, dice: string): Attack | undefined {
  const [read] = readAttackLine(`${like.name} +0 (${dice})`, like.kind).attacks;
  return (
    read && {
      ...like,
      name: `${name} (${like.name})`,
      count: 1,
      damage: read.damage,
      damageType: read.damageType,
      extras: read.extras,
    }
  );
}

/** An attack's damage as a node, for when it is dealt with no attack roll. */
export function damageNodeOf(world: World, strike: Strike): Action {
  const [first, ...also] = wound(world, strike, false).parts.map(({ dice, modifiers, traits }) => ({
    amount: [fixed({ dice, bonus: sumOf(modifiers) })],
    types: [traits.join(JOINED)],
  }));
  return first
    ? [
        damage.of({
          ...first,
          also: also.slice(0, 5),
          traits: [],
          cause: shortened(strike.label, MAX_NAME),
        }),
      ]
    : [];
}
