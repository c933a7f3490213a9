import { sentenceOf } from '../../../actions/reading/sentence';
import type { Spell } from '../../../kernel/model/combatant';
import { refuse } from '../../../kernel/refusal';
import type { World } from '../../../kernel/rules/world';
import { capitalised } from '../../../kernel/text';
import { casterFor, powerFor } from '../sheet/casters';
import { CLASSES } from '../sheet/classes';
import { levelsAdded, type Metamagic, metamagicText } from '../sheet/feats';
import { areaOf, castingTime, hasFeat, slotLevel, withMetamagic } from '../sheet/metamagic';
import { forcedPayment, type Payment, paymentsFor } from '../sheet/pools';
import { detailsOf, isSpellLike } from '../sheet/sheet';
import { actionWith, rangeInFeet, saveDc } from '../sheet/spells';

// Metamagic as it is chosen while casting.

/** The spell with all its feats, and what pays for it. */
export interface Chosen {
  spell: Spell;
  payment: Payment;
  /** A spontaneous caster is slowed by metamagic, Quicken aside. */
  isSlowed: boolean;
}

/** A caster who pays from the pool picks feats as it casts. One who prepares has picked them already. */
export function picksFeats(world: World, id: string, spell: Spell): boolean {
  return !isSpellLike(spell) && casterFor(world, id, spell)?.prepares === false;
}

function paymentWithFeats(
  world: World,
  id: string,
  spell: Spell,
  paymentId: string,
  forced: boolean,
): Payment {
  const found = paymentsFor(world, id, spell);
  const payment =
    typeof found === 'string' ? undefined : found.find((each) => each.id === paymentId);
  if (payment || forced) return payment ?? forcedPayment(world, id, spell);
  return refuse(
    'unavailable',
    `With these feats it is a level ${slotLevel(spell)} spell. ${typeof found === 'string' ? found : 'That leaves no room for other feats'}.`,
    'metamagic',
  );
}

export function chosen(
  world: World,
  id: string,
  plain: Spell,
  picked: Metamagic,
  offered: Payment,
  forced: boolean,
): Chosen {
  const spell = withMetamagic(withMetamagic(plain, offered.way), picked);
  const payment =
    levelsAdded(picked) > 0 ? paymentWithFeats(world, id, spell, offered.id, forced) : offered;
  const caster = isSpellLike(spell) ? undefined : casterFor(world, id, spell);
  const hasFeats = slotLevel(spell) + payment.way.levels > spell.level;
  return {
    spell,
    payment,
    isSlowed:
      caster !== undefined &&
      !CLASSES[caster.classId].prepares &&
      hasFeats &&
      castingTime(spell) !== 'swift',
  };
}

/** "Maximized: 6 Mana, a full-round action · 60 fire damage, Reflex DC 19 half". */
export function chosenLine(world: World, id: string, { spell, payment, isSlowed }: Chosen): string {
  const power = powerFor(world, id, spell);
  const slower = detailsOf(spell).time === 'rounds' ? 'a round longer' : 'a full-round action';
  const range = rangeInFeet(spell, power.casterLevel);
  const covers = areaOf(spell);
  const parts = [
    payment.label,
    isSlowed && slower,
    hasFeat(spell, 'enlarge') && range !== null && `${range} ft`,
    hasFeat(spell, 'widen') && (covers ? `a ${covers.feet}-ft ${covers.shape}` : 'twice the area'),
    sentenceOf(world.ruleset, actionWith(spell, power), {
      casterLevel: power.casterLevel,
      dc: saveDc(spell, power),
    }),
  ];
  return `${capitalised(metamagicText(detailsOf(spell)))}: ${parts.filter(Boolean).join(' · ')}`;
}
