import { fixed } from '../../../actions/language/quantity';
import { tallyNode } from '../../../actions/nodes/tally';
import { readAbilities, type WrittenAbility } from '../../../features/records/ability-line';
import { FORMULA, formulaAt } from '../../../features/records/scan';
import { writtenAbilitiesOf } from '../../../features/sheets/fight-fields';
import type { Action } from '../../../kernel/model/action';
import { perMakeup } from '../../../kernel/rules/makeup';
import type { World } from '../../../kernel/rules/world';
import { SCORES } from '../sheet/conditions';
import { LIVING_ONLY } from '../sheet/nature';
import { SCORE_COUNTERS, SCORE_IDS } from '../sheet/scores';
import { unlessImmune } from '../sheet/action-checks/resisting';
import { AMOUNT_SIGN } from '../../../actions/nodes/manual';
import type { Effect } from '../../../kernel/model/effect';
import { oncePer } from '../../../kernel/once';
import { lentBy } from '../sheet/lent';

// Finds the abilities on a sheet that the rules know by name.

/** Those that a shape lends, each with the effect that it comes from. */
export const lentAbilityLines = oncePer((effects: readonly Effect[]) =>
  effects.flatMap((effect) =>
    lentBy([effect], 'shape')
      .flatMap(({ abilities = '' }) =>
        readAbilities(abilities.replaceAll(AMOUNT_SIGN, String(effect.dc ?? 0))),
      )
      .map((written) => ({ written, effectId: effect.id })),
  ),
);

/** A shape's ability takes the place of the sheet's own of that name. */
export const specialsOf = perMakeup((world, id): readonly WrittenAbility[] => {
  const lent = lentAbilityLines(world.effectsOn(id)).map(({ written }) => written);
  const own = writtenAbilitiesOf(world, id);
  return [...lent, ...own.filter((written) => !lent.some((each) => each.id === written.id))];
});

export function special(world: World, id: string, abilityId: string): WrittenAbility | undefined {
  return specialsOf(world, id).find((written) => written.id === abilityId);
}

/** The dice among an ability's parameters, with the words after them: "1d6+7 plus 1d6 cold". */
export function diceIn(written: WrittenAbility | undefined): string | undefined {
  return written?.parameters
    .map((parameter) => parameter.replace(/^\+/, ''))
    .find((parameter) => /^\d+d\d/.test(parameter));
}

const SCORE_HARM = new RegExp(
  `^(${FORMULA}) (?:points? of )?(?:permanent )?(str|dex|con|int|wis|cha)(?:ength|terity|stituti?on|elligence|dom|risma)?(?: (damage|drain))?$`,
  'i',
);

/** "1d4 Con drain", or null for any other words. */
export function scoreHarm(text: string, times = 1): Action | null {
  const [, dice, stem = '', kind = 'damage'] = SCORE_HARM.exec(text.toLowerCase()) ?? [];
  const [formula, score] = [formulaAt(dice), SCORE_IDS.find((each) => each.startsWith(stem))];
  if (!formula || !score) return null;
  const counter = kind === 'drain' ? SCORE_COUNTERS.drained(score) : SCORE_COUNTERS.damaged(score);
  const isOfBody = SCORE_IDS.indexOf(score) < 3;
  const harm = tallyNode.of({
    counter,
    amount: Array.from({ length: times }, () => fixed(formula)),
    noun: `${SCORES[score]} ${kind}`,
  });
  return [unlessImmune([`ability ${kind}`, ...(isOfBody ? [LIVING_ONLY] : [])], [harm])];
}
