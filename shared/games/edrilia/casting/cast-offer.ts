import { roundsWords } from '../../../actions/language/span';
import { findCheck } from '../../../actions/nodes/check';
import { savingThrow } from '../../../actions/nodes/saving-throw';
import { coverageOf, COVERAGES } from '../../../actions/reading/findings';
import { sentenceInHands } from '../../../actions/reading/sentence';
import { actsOnTargets } from '../../../actions/writing/short-form';
import { templateIn } from '../../../features/areas/offers';
import { spellTargetsInput, stillPresent } from '../../../features/casting/targets';
import { blastOf } from '../../../features/map/blast';
import { withinReach } from '../../../features/map/reach';
import { bodyOf } from '../../../features/map/survey';
import type { Values } from '../../../kernel/forms/field';
import { form, hiddenIf, one, toggle, type ValuesOf, without } from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import { logLine } from '../../../kernel/model/consequence';
import { refuse, resultOf } from '../../../kernel/refusal';
import { required } from '../../../kernel/required';
import {
  actionBlock,
  deferred,
  type Offer,
  offerWith,
  previewing,
  spellEffectOptions,
  turnBlock,
} from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { powerFor } from '../sheet/casters';
import { STRAINS } from '../sheet/checks';
import { isStaggered } from '../sheet/dying';
import { featInputs, FEATS } from '../sheet/feats';
import { castingTime, isVerbal, slotLevel, withMetamagic, workingLevel } from '../sheet/metamagic';
import { forcedPayment, type Payment, paymentsFor } from '../sheet/pools';
import { OVERRULING } from '../sheet/position';
import { naturalReachOf } from '../sheet/reach';
import { spectralReach } from '../sheet/spectral-hand';
import { detailsOf } from '../sheet/sheet';
import { actionWith, dispelBonus, rangeInFeet, saveDc, shapeToAim } from '../sheet/spells';
import { type Cast, casterContext } from './context';
import { stopConcentrating } from './concentration';
import { type Chosen, chosen, chosenLine, picksFeats } from './feats';
import { castForecasts } from './forecast';
import { castingBar, distractionsOf, hindranceTo, isGagged } from './hindrances';
import { beginCasting, positionLines, provocationLines, touchKindOf } from './provoking';
import { asCopyOf, copyInput, shadowIn } from './shadow-copies';
import {
  causesIn,
  cmbInput,
  grapplersBonus,
  isHeldFast,
  ongoingDamageLines,
  surroundingsInputs,
} from './strain';
import { type Aimed, aimedAt, takesAllInput, targetLimit, withLimitSaid } from './target-limit';

/** What a spell costs, how long it takes, how far it goes and what it does, in this caster's hands. */
function spellParts(
  world: World,
  id: string,
  spell: Spell,
  payments: Payment[] | string,
): Record<'cost' | 'time' | 'range' | 'does' | 'summary', string> {
  const { rounds, summary } = detailsOf(spell);
  const time = castingTime(spell);
  const power = powerFor(world, id, spell);
  const range = rangeInFeet(spell, power.casterLevel);
  return {
    cost: typeof payments === 'string' ? payments : (payments[0]?.label ?? ''),
    time: { rounds: `takes ${roundsWords(rounds)}`, swift: 'swift', standard: '' }[time],
    range: range === null ? '' : `${range} ft`,
    does: sentenceInHands(
      world.ruleset,
      actionWith(spell, power),
      power.casterLevel,
      saveDc(spell, power),
    ),
    summary,
  };
}

function dotted(...parts: string[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function spellSummary(world: World, id: string, spell: Spell): string {
  return dotted(...Object.values(spellParts(world, id, spell, paymentsFor(world, id, spell))));
}

/** What bars a standard or a swift action now. */
export function timingBlock(world: World, id: string, swift: boolean): string | null {
  const { cast, usedStandard, usedSwift } = casterContext(world, id);
  const { activeId, interruptingId } = world.encounter;
  const isUsed = world.isFighting && interruptingId !== id && (swift ? usedSwift : usedStandard);
  return (
    actionBlock(world, id) ??
    (cast && `Still casting ${cast.spell.name}`) ??
    // Readying takes the standard action, and leaves the swift one.
    (swift && activeId === id ? null : turnBlock(world, id)) ??
    (isUsed ? `The ${swift ? 'swift' : 'standard'} action is used` : null)
  );
}

function isThreatenedByReady(world: World, id: string): boolean {
  return world.encounter.order.some(
    (place) => place.readied !== null && world.sheet(place.id).side !== world.sheet(id).side,
  );
}

function waysOf(world: World, id: string, spell: Spell, found: Payment[] | string): Payment[] {
  return typeof found === 'string' ? [forcedPayment(world, id, spell)] : found;
}

function isQuickening({ way }: Payment): boolean {
  return way.levels >= FEATS.quicken;
}

/** It is barred only if every way to cast it is. */
function headingOf(
  world: World,
  id: string,
  spell: Spell,
  found: Payment[] | string,
): Pick<Offer, 'id' | 'kind' | 'label' | 'blocked'> {
  const [time, payments] = [castingTime(spell), waysOf(world, id, spell, found)];
  const mayBeSwift =
    (time === 'standard' && payments.some(isQuickening)) ||
    payments.some(({ way }) => castingTime(withMetamagic(spell, way)) === 'swift');
  const mayBeSilent = (): boolean =>
    (picksFeats(world, id, spell) && payments.length > 1) ||
    payments.some(({ way }) => way.metamagic.includes('silent'));
  const usualBlock = timingBlock(world, id, time === 'swift');
  const blocked =
    (mayBeSwift && timingBlock(world, id, true) === null ? null : usualBlock) ??
    (typeof found === 'string' ? found : null) ??
    castingBar(world, id, spell) ??
    (isGagged(world, id, spell) && !mayBeSilent() ? 'Silenced' : null);
  return { id: spell.id, kind: 'spell', label: spell.name, blocked };
}

export function describedCastOffer(
  world: World,
  id: string,
  spell: Spell,
  found = paymentsFor(world, id, spell),
  label = spell.name,
): Offer {
  const plain = headingOf(world, id, spell, found);
  // What bars it is shown beside the detail.
  const parts = spellParts(world, id, spell, found === plain.blocked ? '' : found);
  const detail = dotted(
    `Level ${slotLevel(spell)}`,
    ...Object.values(parts),
    COVERAGES[coverageOf(spell.action)],
  );
  const brief = dotted(parts.does || parts.summary, parts.cost);
  const heading = { ...plain, label, detail, brief };
  return deferred(heading, () => castOffer(world, id, spell, found));
}

function spellReach(
  world: World,
  id: string,
  spell: Spell,
): { feet: number | null; isTouch: boolean } {
  if (detailsOf(spell).range !== 'touch')
    return { feet: rangeInFeet(spell, powerFor(world, id, spell).casterLevel), isTouch: false };
  const afar = spectralReach(world, id, workingLevel(spell));
  return { feet: afar ?? naturalReachOf(world, id), isTouch: afar === null };
}

export function castOffer(
  world: World,
  id: string,
  spell: Spell,
  found = paymentsFor(world, id, spell),
): Offer {
  const { rounds, range, area: isArea } = detailsOf(spell);
  const time = castingTime(spell);
  const payments = waysOf(world, id, spell, found);
  const tooLowToQuicken = payments.filter((payment) => !isQuickening(payment));
  const canQuicken = time === 'standard' && tooLowToQuicken.length < payments.length;
  const hasFeats = picksFeats(world, id, spell);
  const hasThought = isVerbal(spell) && powerFor(world, id, spell).source === 'psychic';
  const isDispel = dispelBonus(spell) !== null;
  const shadow = shadowIn(spell.action);
  const isPlaced = bodyOf(world, id) !== null;
  const touch = isPlaced && touchKindOf(spell);
  const isDodged =
    isPlaced && isArea && findCheck(savingThrow, spell.action)?.terms.save === 'reflex';
  const limit = targetLimit(world, id, spell);

  const inputs = without(
    form({
      targets: withLimitSaid(
        spellTargetsInput(
          world,
          id,
          spell.action,
          actsOnTargets(spell.action) && range !== 'personal' && !isDispel,
        ),
        limit,
      ),
      takesAll: takesAllInput(limit?.most),
      effect: one('Spell to dispel', [...spellEffectOptions(world), { id: '', label: 'None' }], {
        ...(isArea && { hint: 'If it has no targets' }),
      }),
      copy: copyInput(shadow),
      payment: one('Paid with', payments),
      quickened: toggle(
        'Quickened',
        false,
        hiddenIf('payment', ...tooLowToQuicken.map((way) => way.id)),
      ),
      ...featInputs({ section: 'Metamagic' }),
      ...OVERRULING,
      defensive: toggle('Cast defensively'),
      held: toggle('Can be hit first', isThreatenedByReady(world, id), {
        hint: 'Waits, so that you can enter an attack of opportunity or a readied blow',
        isRuling: true,
      }),
      cmb: cmbInput(grapplersBonus(world, id) ?? 0),
      centred: toggle('Centred first', false, { hint: 'Otherwise concentration is 10 harder' }),
      ...surroundingsInputs('Distractions'),
    }),
    {
      targets: range === 'personal' || (isDispel && !isArea),
      takesAll: range === 'personal' || (limit ? limit.isShared : !shadow),
      effect: !isDispel,
      copy: !shadow,
      payment: payments.length === 1,
      quickened: !canQuicken,
      metamagic: !hasFeats,
      heightenedBy: !hasFeats,
      flankingIs: touch !== 'melee',
      intoMeleeIs: touch !== 'ranged',
      coverIs: !touch && !isDodged,
      incrementIs: true,
      defensive: time === 'swift',
      held: time !== 'standard',
      cmb: !isHeldFast(world, id),
      centred: !hasThought,
    },
  );

  type Typed = ValuesOf<typeof inputs>;
  const choiceIn = (values: Typed, forced: boolean): Chosen =>
    chosen(
      world,
      id,
      asCopyOf(world, spell, values.copy),
      values,
      required(payments.find((way) => way.id === values.payment)),
      forced,
    );
  const aimOf = ({ targets, takesAll }: Typed, { spell }: Chosen): Aimed =>
    aimedAt(world, id, spell, stillPresent(world, targets), takesAll);
  const castOf = (
    values: Typed,
    { spell, payment, isSlowed }: Chosen,
    aimed: Values = {},
  ): Cast => {
    const swift = castingTime(spell) === 'swift' || values.quickened;
    const level = slotLevel(spell) + payment.way.levels;
    const { flankingIs, intoMeleeIs, coverIs } = values;
    const area = shapeToAim(spell, powerFor(world, id, spell).casterLevel);
    const blast = blastOf(world, id, area, aimed);
    const causes = [
      ...(values.defensive ? [STRAINS.defensive()] : []),
      ...(isHeldFast(world, id) ? [STRAINS.grappled(values.cmb)] : []),
      ...(world.hasCondition(id, 'entangled') ? [STRAINS.entangled()] : []),
      ...distractionsOf(world, id),
      ...causesIn(values),
    ];
    return {
      spell,
      level,
      targetIds: detailsOf(spell).range === 'personal' ? [id] : stillPresent(world, values.targets),
      effectId: isDispel && values.targets.length === 0 ? values.effect : '',
      squares: templateIn(aimed),
      position: isPlaced ? { overruled: { flankingIs, intoMeleeIs, coverIs }, blast } : {},
      swift,
      roundsLeft: time === 'rounds' && !swift && world.isFighting ? rounds + Number(isSlowed) : 0,
      held: values.held && time === 'standard' && !swift,
      uncentred: hasThought && isVerbal(spell) && !values.centred,
      declared: false,
      strains: causes.map((cause) => cause(level)),
    };
  };

  const begin: Offer = {
    ...offerWith(headingOf(world, id, spell, found), inputs, () => []),
    perform(typed, _, forced) {
      const values = inputs.read(typed);
      const choice = choiceIn(values, forced);
      const aim = aimOf(values, choice);
      const cast = castOf(values, { ...choice, spell: aim.spell }, typed);
      const takesAllTurn = choice.isSlowed && time === 'standard' && !cast.swift;
      const lateBlock =
        timingBlock(world, id, cast.swift) ??
        (takesAllTurn && (isStaggered(world, id) || world.encounter.interruptingId === id)
          ? 'It has no full-round action to take'
          : null) ??
        hindranceTo(world, id, cast.spell);
      if (lateBlock && !forced) refuse('unavailable', `${lateBlock}.`, 'quickened');
      const slowness =
        takesAllTurn && world.isFighting
          ? [
              logLine(
                `Metamagic takes ${world.name(id)} a full-round action, which leaves only a 5-ft step.`,
              ),
            ]
          : [];
      return [
        ...aim.check(forced),
        ...choice.payment.charges,
        ...slowness,
        ...stopConcentrating(world, id),
        beginCasting(world, id, cast, values.defensive),
      ];
    },
  };
  const weighed = previewing(begin, inputs, (values, typed) => {
    const result = resultOf(() => choiceIn(values, false));
    if (!result.ok) return { lines: [result.refusal.message] };
    const choice = result.value;
    const aim = aimOf(values, choice);
    const cast = castOf(values, { ...choice, spell: aim.spell }, typed);
    return {
      lines: [
        ...aim.lines,
        ...(choice.spell === spell || shadow ? [] : [chosenLine(world, id, choice)]),
        ...(values.continuous === null ? ongoingDamageLines(world, id) : []),
        ...positionLines(world, id, cast),
        ...provocationLines(world, id, cast, values.defensive),
      ],
      forecasts: castForecasts(world, id, cast),
      area: shapeToAim(choice.spell, powerFor(world, id, spell).casterLevel),
    };
  });
  return withinReach(weighed, world, id, { ...spellReach(world, id, spell), isAdvisory: isArea });
}
