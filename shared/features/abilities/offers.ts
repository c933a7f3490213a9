import { atLevel, fixed } from '../../actions/language/quantity';
import { actionOdds } from '../../actions/reading/odds';
import { perform } from '../../actions/running/interpreter';
import { actsOnTargets } from '../../actions/writing/short-form';
import { type Formula, formulaText, sidesOf } from '../../kernel/dice/notation';
import { hasDice, type Roll, withFaces } from '../../kernel/dice/roll';
import type { Draft } from '../../kernel/engine/draft';
import type { Json, Values } from '../../kernel/forms/field';
import { type Form, form, optionalWhole, without } from '../../kernel/forms/form';
import type { Performance } from '../../kernel/model/action';
import { type Consequence, logLine, raiseFact } from '../../kernel/model/consequence';
import type { Ability } from '../../kernel/rules/combat';
import {
  actionBlock,
  deferred,
  type Offer,
  offer,
  offerWith,
  previewing,
} from '../../kernel/rules/offer';
import { chosenIds } from '../../kernel/rules/questions';
import type { World } from '../../kernel/rules/world';
import { counted } from '../../kernel/text';
import { onTargets, stillPresent, targetsInput } from '../casting/targets';
import { blastOf } from '../map/blast';
import { provokedLines, provoking } from '../opportunities/openings';
import { abilitiesOf } from './plain-ability';
import { isKeptUp, limitBlock, recharging, spending, stopping, usesText } from './uses';

function rechargeRoll(id: string, recharge: Formula): Roll {
  return { rollerId: id, label: 'Recharge', ...atLevel([fixed(recharge)], 1) };
}

/** The recharge is typed beside the targets, or else rolled at once, so it costs no question. */
function abilityForm(
  world: World,
  id: string,
  { targets, recharge, form: own }: Ability,
): Form<Values> {
  const isRolled = recharge !== null && hasDice(recharge);
  const sides = sidesOf(recharge?.dice ?? []);
  const range = [sides.length, sides.reduce((sum, each) => sum + each, 0)].map(
    (total) => total + (recharge?.bonus ?? 0),
  );
  return without(
    form<Values>({
      targets: targetsInput(world, id, targets === 'required'),
      ...Object.fromEntries((own?.fields ?? []).map((field) => [field.key, () => field])),
      recharge: optionalWhole('Rounds to recharge', [range[0] ?? 0, range[1] ?? 0], {
        hint: `Blank: ${recharge && formulaText(recharge)} is rolled for you`,
      }),
    }),
    { targets: targets === 'none', recharge: !isRolled },
  );
}

function recharge(
  draft: Draft,
  id: string,
  ability: Ability,
  typed: Json | undefined,
): Consequence[] {
  if (!ability.recharge) return [];
  const roll = rechargeRoll(id, ability.recharge);
  if (typeof typed === 'number' || !hasDice(roll))
    return recharging(draft, id, ability, Number(typed ?? ability.recharge.bonus));
  const rolled = withFaces(
    roll,
    sidesOf(roll.dice).map((sides) => draft.rollDie(sides)),
  );
  return [
    logLine(`${ability.name} needs ${counted(rolled.total, 'round')} to recharge.`, 'plain', [
      rolled,
    ]),
    ...recharging(draft, id, ability, rolled.total),
  ];
}

export function abilityOfferId({ id }: Ability): string {
  return `ability/${id}`;
}

function abilityOffer(world: World, id: string, ability: Ability): Offer<Draft> {
  const heading = {
    id: abilityOfferId(ability),
    kind: 'ability',
    label: ability.name,
    detail: [usesText(world, id, ability), ability.summary].filter(Boolean).join(' · '),
    blocked: actionBlock(world, id) ?? limitBlock(world, id, ability),
  } as const;
  if (isKeptUp(world, id, ability))
    return offer({ ...heading, label: `End ${ability.name}`, blocked: null }, () =>
      stopping(world, id, ability),
    );
  return deferred<Draft>(heading, () => {
    const inputs = abilityForm(world, id, ability);
    const targetsIn = (values: Values): string[] => stillPresent(world, chosenIds(values.targets));
    const performanceOn = (targetIds: string[], values: Values): Performance => {
      const performance = ability.performance(targetIds, values);
      const blast = blastOf(world, id, ability.area, {});
      return blast ? { ...performance, results: { ...performance.results, blast } } : performance;
    };
    const provocations = ability.provokes ? [{ id, ...ability.provokes }] : [];
    const whole = offerWith(heading, inputs, (values, draft: Draft) => {
      const targetIds = targetsIn(values);
      const performance = performanceOn(targetIds, values);
      const toll = world.ruleset.combat.abilityToll?.(world, id, ability);
      const isAttack =
        actsOnTargets(performance.action) &&
        targetIds.some((other) => world.sheet(other).side !== world.sheet(id).side);
      return [
        ...(toll?.before ?? []),
        logLine(`${world.name(id)} uses ${ability.name}${onTargets(world, id, targetIds)}.`),
        ...spending(world, id, ability),
        ...recharge(draft, id, ability, values.recharge),
        ...provoking(world, provocations, [perform(performance)]),
        ...(isAttack ? [raiseFact({ type: 'attacked', id })] : []),
        ...(toll?.after ?? []),
      ];
    });
    return previewing(whole, inputs, (values) => {
      const [first] = targetsIn(values);
      const odds = first && actionOdds(world, performanceOn([first], values));
      return {
        lines: provokedLines(world, provocations),
        area: ability.area,
        forecasts: odds ? [{ title: `On ${world.name(first)}`, odds }] : [],
      };
    });
  });
}

export function abilityOffers(world: World, id: string): Offer<Draft>[] {
  return abilitiesOf(world, id).map((ability) => abilityOffer(world, id, ability));
}
