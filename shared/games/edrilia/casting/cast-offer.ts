import { sentenceOf } from '../../../actions/reading/sentence';
import { actsOnTargets } from '../../../actions/writing/short-form';
import { stillPresent, targetsInput } from '../../../features/casting/targets';
import { withinReach } from '../../../features/map/reach';
import { form, hiddenIf, one, toggle, type ValuesOf, without } from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import { refuse } from '../../../kernel/refusal';
import { required } from '../../../kernel/required';
import {
  actionBlock,
  type Offer,
  offerWith,
  previewing,
  spellEffectOptions,
  turnBlock,
} from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { counted } from '../../../kernel/text';
import { powerFor } from '../sheet/casters';
import { STRAINS } from '../sheet/checks';
import { forcedPayment, type Payment, paymentsFor } from '../sheet/pools';
import { detailsOf } from '../sheet/sheet';
import { actionWith, dispelBonus, rangeInFeet, saveDc } from '../sheet/spells';
import { type Cast, casterContext, toCaster } from './context';
import { isGagged } from './counterspells';
import { castForecasts } from './forecast';
import { causesIn, cmbInput, grapplersBonus, isHeldFast, surroundingsInputs } from './strain';

const QUICKEN_LEVELS = 4;

/** What a spell costs, how long it takes, how far it goes and what it does, in this caster's hands. */
function spellParts(
  world: World,
  id: string,
  spell: Spell,
  payments: Payment[] | string,
): Record<'cost' | 'time' | 'range' | 'does' | 'summary', string> {
  const { time, rounds, summary } = detailsOf(spell);
  const power = powerFor(world, id, spell);
  const caster = { casterLevel: power.casterLevel, dc: saveDc(spell, power) };
  const range = rangeInFeet(spell, power.casterLevel);
  return {
    cost: typeof payments === 'string' ? payments : (payments[0]?.label ?? ''),
    time: { rounds: `takes ${counted(rounds, 'round')}`, swift: 'swift', standard: '' }[time],
    range: range === null ? '' : `${range} ft`,
    does: sentenceOf(world.ruleset, actionWith(spell, power), caster),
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

export function castOffer(
  world: World,
  id: string,
  spell: Spell,
  found = paymentsFor(world, id, spell),
): Offer {
  const { time, rounds, range, verbal } = detailsOf(spell);
  const payments = typeof found === 'string' ? [forcedPayment(world, id, spell)] : found;
  const tooLowToQuicken = payments.filter(({ metamagic }) => metamagic < QUICKEN_LEVELS);
  const canQuicken = time === 'standard' && tooLowToQuicken.length < payments.length;
  const hasThought = verbal && powerFor(world, id, spell).source === 'psychic';
  const isDispel = dispelBonus(spell) !== null;

  const inputs = without(
    form({
      targets: targetsInput(
        world,
        id,
        actsOnTargets(spell.action) && range !== 'personal' && !isDispel,
      ),
      effect: one('Spell to dispel', [...spellEffectOptions(world), { id: '', label: 'None' }]),
      payment: one('Paid with', payments),
      quickened: toggle(
        'Quickened',
        false,
        hiddenIf('payment', ...tooLowToQuicken.map((way) => way.id)),
      ),
      defensive: toggle('Cast defensively'),
      held: toggle('Can be hit first', isThreatenedByReady(world, id), {
        hint: 'Waits, so that you can enter an attack of opportunity or a readied blow',
      }),
      cmb: cmbInput(grapplersBonus(world, id) ?? 0),
      centred: toggle('Centred first', false, { hint: 'Otherwise concentration is 10 harder' }),
      ...surroundingsInputs('Distractions'),
    }),
    {
      targets: range === 'personal' || isDispel,
      effect: !isDispel,
      payment: payments.length === 1,
      quickened: !canQuicken,
      defensive: time === 'swift',
      held: time !== 'standard',
      cmb: !isHeldFast(world, id),
      centred: !hasThought,
    },
  );
  const usualBlock = timingBlock(world, id, time === 'swift');
  const blocked =
    (canQuicken && timingBlock(world, id, true) === null ? null : usualBlock) ??
    (typeof found === 'string' ? found : null) ??
    (isGagged(world, id, spell) ? 'Silenced' : null);
  const parts = spellParts(world, id, spell, found);
  const detail = dotted(`Level ${spell.level}`, ...Object.values(parts));
  const brief = dotted(parts.does || parts.summary, parts.cost);

  type Typed = ValuesOf<typeof inputs>;
  const paymentOf = (values: Typed): Payment =>
    required(payments.find((way) => way.id === values.payment));
  const castOf = (values: Typed): Cast => {
    const swift = time === 'swift' || values.quickened;
    const level = spell.level + paymentOf(values).metamagic;
    const causes = [
      ...(values.defensive ? [STRAINS.defensive()] : []),
      ...(isHeldFast(world, id) ? [STRAINS.grappled(values.cmb)] : []),
      ...(world.hasCondition(id, 'entangled') ? [STRAINS.entangled()] : []),
      ...causesIn(values),
    ];
    return {
      spell,
      level,
      targetIds: range === 'personal' ? [id] : stillPresent(world, values.targets),
      effectId: isDispel ? values.effect : '',
      swift,
      roundsLeft: time === 'rounds' && world.isFighting ? rounds : 0,
      held: values.held && time === 'standard' && !swift,
      uncentred: hasThought && !values.centred,
      declared: false,
      strains: causes.map((cause) => cause(level)),
    };
  };

  const heading = {
    id: spell.id,
    kind: 'spell',
    label: spell.name,
    detail,
    brief,
    blocked,
  } as const;
  const begin = offerWith(heading, inputs, (values, _, forced) => {
    const cast = castOf(values);
    const lateBlock = forced ? null : timingBlock(world, id, cast.swift);
    if (lateBlock) refuse('unavailable', `${lateBlock}.`, 'quickened');
    return [...paymentOf(values).charges, toCaster(id, { type: 'begin', cast })];
  });
  const weighed = previewing(begin, inputs, (values) => ({
    forecasts: castForecasts(world, id, castOf(values)),
  }));
  const feet = rangeInFeet(spell, powerFor(world, id, spell).casterLevel);
  return withinReach(weighed, world, id, { feet, isAdvisory: detailsOf(spell).area });
}
