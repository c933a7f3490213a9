import { bonusesOn, DEFENSE, stacked } from '../../../actions/numbers/bonuses';
import { numberOf, type NumberRule, type Occasion } from '../../../actions/numbers/number-of';
import { otherBonus } from '../../../features/attacks/plain-attacks';
import type { Modifier, Roll } from '../../../kernel/dice/roll';
import type { Strike, Swing } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { isSettled, nextAttackRoll } from '../sheet/checks';
import { hasNoVitals, isIncorporeal, natureOf, profileOf } from '../sheet/nature';
import { NUMBERS } from '../sheet/numbers';
import { shiftOf } from '../sheet/scores';
import { statsOf } from '../sheet/sheet';
import { armorClassOf } from '../sheet/stance';
import { powerfulCharge } from './charging';
import { chosenFoeBonuses, chosenFoeCaveat } from './chosen-foes';
import {
  circumstancesOf,
  defensivePenalty,
  isFlanking,
  missChanceOf,
  pointsTraded,
  positionIn,
  tradeLabel,
} from './circumstances';
import { pointBlank, pointBlankCaveat } from './point-blank';
import { smiteOn } from './smite';
import { craftOf, isLight, isNatural, traitsInName } from '../sheet/weapons';
import { MISS } from '../../../kernel/rules/combat';
import { effectsOnWeapon } from '../../../actions/attacks/setting-off';
import { comparable } from '../../../kernel/text';
import { weaponWords } from '../sheet/action-checks/arming';
import { lentBy, lentTo } from '../sheet/lent';
import { confirmingBonus, hasCombatFeat } from '../sheet/combat-feats';
import { footingOf, isInvisible, UNSEEN, unseenBy, seenAnyway } from '../sheet/sight';
import { applying } from '../sheet/applying';

/** A number, with the part of it that a weapon's own enhancement gives set apart to stack with any spell's. */
export function withOwnEnhancement(
  world: World,
  swing: Swing,
  rule: NumberRule,
  own: number,
  { base, situation }: Required<Pick<Occasion, 'base' | 'situation'>>,
): Modifier[] {
  const [id, weapon, against] = [swing.attackerId, weaponWords(swing), [swing.attack.kind]];
  const isRivalled =
    own > 0 &&
    bonusesOn(world, id, rule.stats, { weapon }).some(({ type }) => type === 'enhancement');
  if (!isRivalled) return numberOf(world, id, rule, { base, situation, weapon, against }).modifiers;
  const worn = { enhancement: { label: 'weapon', valueFor: () => own } };
  const bare = base.map((term, index) =>
    index === 0 ? { ...term, value: term.value - own } : term,
  );
  return numberOf(world, id, { ...rule, worn }, { base: bare, situation, weapon, against })
    .modifiers;
}

export function isBroken(world: World, { attackerId, attack }: Swing): boolean {
  return !isNatural(attack) && world.hasCondition(attackerId, 'broken');
}

/** All that does not hang on the target, and `more` that does. */
export function toHit(world: World, swing: Swing, more: readonly Modifier[] = []): Modifier[] {
  const { attackerId: id, attack, bonus } = swing;
  const told = circumstancesOf(swing);
  const charging = powerfulCharge(world, swing)?.bonus ?? null;
  const isNimble =
    attack.kind === 'ranged' ||
    isIncorporeal(world, id) ||
    (statsOf(world, id).finesse && isLight(attack));
  const situation = [
    ...shiftOf(world, id, isNimble ? 'dexterity' : 'strength'),
    ...footingOf(world, id, attack.kind),
    ...applying([
      [told.charge && charging === null, 'charge', 2],
      [told.intoMelee, 'into melee', -4],
      [true, 'range', -2 * (told.increments - 1)],
      [true, 'fighting defensively', defensivePenalty(world, swing)],
      [told.nonlethal && !/nonlethal/i.test(attack.damageType), 'to subdue', -4],
      [true, tradeLabel(swing), -pointsTraded(world, swing)],
      [isBroken(world, swing), 'broken', -2],
    ]),
    ...otherBonus(told.other),
    ...more,
  ];
  return withOwnEnhancement(world, swing, NUMBERS.attack, craftOf(attack), {
    base: [
      { label: charging === null ? 'attack' : 'powerful charge', value: charging ?? bonus ?? 0 },
    ],
    situation,
  });
}

/** Armor and a shield of force stop an incorporeal touch, which passes any other. */
function forceAgainst(world: World, { attackerId, targetId, attack }: Strike): Modifier[] {
  if (!attack.touch || attack.kind !== 'melee' || !isIncorporeal(world, attackerId)) return [];
  const ofForce = bonusesOn(world, targetId, [DEFENSE]).filter(
    ({ effectId = '' }) => world.find('effect', effectId)?.marks?.isForce,
  );
  return stacked(world, ofForce);
}

export function armorClassAgainst(
  world: World,
  strike: Strike,
  { cover } = positionIn(world, strike),
): ReturnType<typeof armorClassOf> {
  const { attackerId, targetId, attack } = strike;
  const warding = smiteOn(world, targetId, attackerId);
  return armorClassOf(world, targetId, {
    attackerId,
    touch: attack.touch,
    kind: attack.kind,
    unseen: unseenBy(world, attackerId, targetId),
    situation: [
      ...forceAgainst(world, strike),
      ...applying([
        [true, 'cover', circumstancesOf(strike).cover ? 4 : cover],
        [
          warding?.guards,
          'smite',
          Math.max(0, (warding?.attack ?? 0) - statsOf(world, targetId).deflection),
        ],
      ]),
    ],
  });
}

/** A ghost touch weapon finds a body even where there is none. */
export function isSpared(
  world: World,
  { attack, targetId }: Strike,
  from: 'critical hits' | 'precision',
): boolean {
  if (isIncorporeal(world, targetId)) return !traitsInName(attack).includes('ghost touch');
  return hasNoVitals(world, targetId, from);
}

/** Nothing doubles a range that is doubled already. */
function threatOf(world: World, swing: Swing): number {
  const { threat, name } = swing.attack;
  if (lentBy(effectsOnWeapon(world, swing), 'isKeen').length === 0) return threat;
  const isDoubled =
    /keen/i.test(name) ||
    hasCombatFeat(world, swing.attackerId, `improved critical (${bareName(name)}`);
  return isDoubled ? threat : 21 - 2 * (21 - threat);
}

function bareName(name: string): string {
  return comparable(name.replace(/^(?:\+\d |mwk |masterwork )/i, ''));
}

function confirmsByItself(world: World, strike: Strike): boolean {
  return (
    lentBy(effectsOnWeapon(world, strike), 'confirmsAgainst').some((alignment) =>
      natureOf(world, strike.targetId).words.includes(alignment),
    ) && !/keen|vorpal|burst|thundering/i.test(strike.attack.name)
  );
}

/** Defences that no rule here applies, and that would change what an attack does. */
const BEARS_ON_A_BLOW =
  /fortification|hardness|displacement|blur|concealment|split|half damage|invisibility|^dr\b/i;

/** What the sheets leave unsaid, and the number therefore lacks. */
function caveats(world: World, strike: Strike, denied: string | null): string[] {
  const [own, theirs] = [statsOf(world, strike.attackerId), statsOf(world, strike.targetId)];
  const name = world.name(strike.targetId);
  const { flanking, flankingIs } = circumstancesOf(strike);
  return [
    denied &&
      theirs.flatFootedAc === null &&
      theirs.dexterity === null &&
      `${name} ${denied === UNSEEN ? 'cannot see the attacker' : `is ${denied}`}, but the sheet has no flat-footed AC`,
    pointsTraded(world, strike) > 0 &&
      own.baseAttack === null &&
      `${tradeLabel(strike)} is at its least, as the sheet has no base attack`,
    (flanking || flankingIs === 'yes') && !isFlanking(world, strike) && `${name} cannot be flanked`,
    chosenFoeCaveat(world, strike),
    pointBlankCaveat(world, strike),
    ...profileOf(world, strike.targetId)
      .others.filter((defence) => BEARS_ON_A_BLOW.test(defence))
      .filter((defence) => !(/invisibility/i.test(defence) && isInvisible(world, strike.targetId)))
      .map((defence) => `Left to you: ${name}’s ${defence}`),
  ].filter((caveat) => typeof caveat === 'string');
}

/** Chances in percent that have nothing to do with each other, as one. */
function eitherOf(...chances: number[]): number {
  return Math.round(100 - chances.reduce((left, chance) => left * (1 - chance / 100), 100));
}

export function nextRoll(world: World, strike: Strike, outcomes: readonly string[]): Roll | null {
  const { attackerId, targetId, attack, bonus } = strike;
  if (bonus === null || outcomes.includes(MISS)) return null;
  const missChance = eitherOf(
    missChanceOf(world, strike),
    ...lentTo(world, attackerId, 'missesOwn'),
  );
  if (isSettled(outcomes, missChance)) return null;
  const position = positionIn(world, strike);
  const modifiers = toHit(world, strike, [
    ...position.modifiers,
    ...applying([
      [circumstancesOf(strike).flanking && isFlanking(world, strike), 'flanking', 2],
      [true, 'smite', smiteOn(world, attackerId, targetId)?.attack ?? 0],
    ]),
    ...chosenFoeBonuses(world, strike),
    ...pointBlank(world, strike),
    ...seenAnyway(world, attackerId, targetId),
  ]);
  const { total: ac, denied } = armorClassAgainst(world, strike, position);
  const canBeCritical = attack.damage !== null && !isSpared(world, strike, 'critical hits');
  const roll = nextAttackRoll(
    {
      roller: { rollerId: attackerId, label: '', modifiers },
      ac,
      target: `${attack.touch ? 'touch ' : ''}AC ${ac}${denied ? ` (${denied})` : ''}`,
      threat: canBeCritical ? (isBroken(world, strike) ? 20 : threatOf(world, strike)) : null,
      isSure: confirmsByItself(world, strike),
      confirming: confirmingBonus(world, attackerId),
      missChance,
    },
    outcomes,
  );
  const note =
    outcomes.length === 0 &&
    [position.note, ...caveats(world, strike, denied)].filter(Boolean).join('. ');
  return roll && note ? { ...roll, note } : roll;
}
