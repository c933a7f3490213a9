import { z } from 'zod';
import { actionOdds } from '../../../actions/reading/odds';
import { perform } from '../../../actions/running/interpreter';
import { attackBlock, attackTargets } from '../../../features/attacks/offers';
import { anyRangeInput, waivingReach } from '../../../features/attacks/on-the-map';
import { otherBonusInput } from '../../../features/attacks/plain-attacks';
import { bodyOf } from '../../../features/map/survey';
import { provokedLines, provoking } from '../../../features/opportunities/openings';
import { type Maneuver, MANEUVERS } from '../../../features/records/maneuver-line';
import {
  form,
  labelled,
  noInputs,
  one,
  toggle,
  type ValuesOf,
  without,
  worded,
} from '../../../kernel/forms/form';
import type { Performance } from '../../../kernel/model/action';
import {
  deferred,
  type Offer,
  offer,
  offerWith,
  type Preview,
  previewing,
} from '../../../kernel/rules/offer';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { signed } from '../../../kernel/text';
import { unlessBarred } from '../sheet/action-checks/barriers';
import { exertion } from '../sheet/dying';
import { lentTo } from '../sheet/lent';
import { immunityTo } from '../sheet/nature';
import { OVERRULING } from '../sheet/position';
import { flankingTold } from './circumstances';
import { heldBy, holding, lettingGo, release } from './grapple';
import { cmbOf, knowsManeuvers } from '../sheet/maneuver-numbers';
import { maneuverOutOfReach, maneuverPosition, maneuverProvocations } from './maneuver-position';
import { maneuverPerformance, type ManeuverTerms, maneuverTerms } from './maneuvers';
import { forPlayers, logLine } from '../../../kernel/model/consequence';

type Heading = Parameters<typeof offerWith>[0];

function forecastOf(world: World, performance: Performance): Preview['forecasts'] {
  const odds = actionOdds(world, performance);
  return odds ? [{ title: '', odds }] : [];
}

function escapeOffer(world: World, id: string, grapplerId: string, heading: Heading): Offer {
  if (immunityTo(world, id, ['grappled']))
    return offerWith(heading, noInputs, () => [
      forPlayers(logLine(`${world.name(id)} slips free.`), [id]),
      ...release(world, grapplerId, id),
    ]);
  const inputs = form({
    aim: one('To', labelled({ escape: 'Get away', reverse: 'Take control' })),
    bonus: otherBonusInput,
  });
  const performanceOf = ({ aim, bonus }: ValuesOf<typeof inputs>): Performance =>
    maneuverPerformance(world, id, grapplerId, { maneuver: 'grapple', aim, bonus: bonus ?? 0 });
  return previewing(
    offerWith(heading, inputs, (values) => [
      perform(performanceOf(values)),
      ...exertion(world, id),
    ]),
    inputs,
    (values) => ({ forecasts: forecastOf(world, performanceOf(values)) }),
  );
}

function stamina(world: World, id: string): number {
  const { temporary, nonlethal } = world.vitals(id);
  return world.hitPoints(id).now + temporary - nonlethal;
}

/** It comes after any attack of opportunity, whose damage is a penalty on the roll. */
export const tryManeuver = defineStep(
  'edrilia.tryManeuver',
  z.object({
    id: z.string(),
    targetId: z.string(),
    terms: maneuverTerms,
    staminaBefore: z.int(),
  }),
  (world, { id, targetId, terms, staminaBefore }) => {
    const wound = staminaBefore - stamina(world, id);
    const attempt = maneuverPerformance(
      world,
      id,
      targetId,
      wound > 0 ? { ...terms, wound } : terms,
    );
    return [
      perform({ ...attempt, action: [unlessBarred(attempt.action, true)] }),
      ...exertion(world, id),
    ];
  },
);

function attemptOffer(world: World, id: string, heading: Heading): Offer {
  const isPlaced = bodyOf(world, id) !== null;
  const inputs = without(
    form({
      target: one('Target', attackTargets(world, id)),
      maneuver: one('Manoeuvre', worded(MANEUVERS), { initial: 'grapple' }),
      flanking: toggle('Flanking'),
      flankingIs: OVERRULING.flankingIs,
      bonus: otherBonusInput,
      anyRange: anyRangeInput,
    }),
    { flanking: isPlaced, flankingIs: !isPlaced, anyRange: !isPlaced },
  );
  const termsOf = (values: ValuesOf<typeof inputs>): ManeuverTerms => ({
    maneuver: values.maneuver,
    aim: null,
    isFree: false,
    bonus: values.bonus ?? 0,
    ...flankingTold(values.flanking, values.flankingIs),
  });
  const whole = offerWith(heading, inputs, (values, _table, forced) => {
    const [targetId, terms] = [values.target, termsOf(values)];
    return [
      ...waivingReach(
        `${world.name(id)}’s manoeuvre`,
        maneuverOutOfReach(world, id, targetId, terms),
        values.anyRange || forced,
      ),
      ...provoking(world, maneuverProvocations(world, id, targetId, terms), [
        tryManeuver.later({ id, targetId, terms, staminaBefore: stamina(world, id) }),
      ]),
    ];
  });
  return previewing(whole, inputs, (values) => {
    const [targetId, terms] = [values.target, termsOf(values)];
    return {
      lines: [
        maneuverOutOfReach(world, id, targetId, terms),
        maneuverPosition(world, id, targetId, terms).note,
        ...provokedLines(world, maneuverProvocations(world, id, targetId, terms)),
      ].flatMap((line) => line || []),
      forecasts: forecastOf(world, maneuverPerformance(world, id, targetId, terms)),
    };
  });
}

export function maneuverOffers(world: World, id: string): Offer[] {
  const grappler = heldBy(world, id);
  const blocked = attackBlock(world, id);
  const cmb = (maneuver: Maneuver | null): string =>
    `CMB ${signed(cmbOf(world, id, maneuver).total)}`;
  const common = { kind: 'attack', blocked } as const;
  const escape = { ...common, id: 'break-free', label: 'Break free' };
  const canTry = knowsManeuvers(world, id, 'cmb') && world.living().some((other) => other !== id);
  const attempt = canTry && {
    ...common,
    id: 'maneuver',
    label: 'Manoeuvre',
    detail: cmb(null),
    blocked: blocked ?? lentTo(world, id, 'barsAttacks')[0] ?? null,
  };
  return [
    ...(grappler ? [escapeOffer(world, id, grappler, { ...escape, detail: cmb('grapple') })] : []),
    ...(attempt ? [deferred(attempt, () => attemptOffer(world, id, attempt))] : []),
    ...holding(world, id).map((targetId) =>
      offer(
        { id: `let-go/${targetId}`, label: `Let go of ${world.name(targetId)}`, isRuling: false },
        () => lettingGo(world, id, targetId),
      ),
    ),
  ];
}
