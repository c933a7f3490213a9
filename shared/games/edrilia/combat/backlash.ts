// What a creature's own body does to whoever strikes it, such as a barbed devil's barbs.

import { fixed } from '../../../actions/language/quantity';
import { damage } from '../../../actions/nodes/damage';
import { leftToGm } from '../../../actions/nodes/manual';
import { blowAction } from '../../../actions/writing/blow';
import { ON_ITS_ATTACKER, type WrittenAbility } from '../../../features/records/ability-line';
import { FORMULA, formulaAt } from '../../../features/records/scan';
import { writtenAbilitiesOf } from '../../../features/sheets/fight-fields';
import { type Action, asTargets, originOf, type Performance } from '../../../kernel/model/action';
import type { Attack, Strike } from '../../../kernel/model/attack';
import { oncePer } from '../../../kernel/once';
import type { World } from '../../../kernel/rules/world';
import { isInborn } from '../sheet/action-checks/arming';
import { isReachWeapon } from '../sheet/reach';
import { EDGES, ENERGIES, saveSchema } from '../sheet/sheet';

const HARM = new RegExp(`(${FORMULA}) (?:points of )?(${[...ENERGIES, ...EDGES].join('|')})\\b`);
const OF_A_BARE_BLOW = /\b(?:unarmed|natural|barehanded)\b/;
/** It is not always at work. */
const COMES_AND_GOES = /\b(?:enraged|as long as|while)\b/;

interface Backlash {
  /** Null where the words leave it to the GM. */
  action: Action | null;
  reaches(attack: Attack): boolean;
  harmsWeapons: boolean;
}

const read = oncePer(({ prose, amount, save }: WrittenAbility): Backlash | null => {
  const text = prose.toLowerCase();
  const sentence = text.split('. ').find((each) => ON_ITS_ATTACKER.test(each));
  if (!sentence) return null;
  const [, dice, type = ''] = HARM.exec(amount ?? sentence) ?? [];
  const formula = !COMES_AND_GOES.test(text) && formulaAt(dice);
  const saveId = saveSchema.safeParse(
    save?.name.replace(/^ref$/, 'reflex').replace(/^fort$/, 'fortitude'),
  ).data;
  const harm = formula && [damage.of({ amount: [fixed(formula)], types: [type], traits: [] })];
  const share = save?.share ?? 'none';
  const isOfBareBlows = OF_A_BARE_BLOW.test(sentence) && !/\bmelee\b/.test(sentence);
  return {
    action: harm
      ? saveId
        ? blowAction({ amounts: harm, effects: [] }, { id: saveId, share })
        : harm
      : null,
    reaches: (attack) =>
      isOfBareBlows ? isInborn(attack) : !(/\breach\b/.test(text) && isReachWeapon(attack)),
    harmsWeapons: /\b(?:the|any) weapon (?:takes|that)\b/.test(text),
  };
});

/** Whether the rules carry out its answer, and do not just tell of it. */
export function answersBlows(written: WrittenAbility): boolean {
  return Boolean(read(written)?.action);
}

export function backlash(world: World, { attack, attackerId, targetId }: Strike): Performance[] {
  if (attack.kind !== 'melee') return [];
  return writtenAbilitiesOf(world, targetId).flatMap((written) => {
    const known = read(written);
    const isReached = known?.reaches(attack);
    if (!known || !(isReached || known.harmsWeapons)) return [];
    const left = leftToGm(`${world.name(targetId)}’s ${written.name}, which can answer this blow`);
    return {
      action: (isReached && known.action) || [left],
      origin: originOf(written.name, { sourceId: targetId, dc: written.save?.dc ?? 0 }),
      targets: asTargets([attackerId]),
    };
  });
}
