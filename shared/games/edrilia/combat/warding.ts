import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { area } from '../../../actions/nodes/area';
import { after, check, checking, findCheck } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import { effect } from '../../../actions/nodes/effect';
import { heal } from '../../../actions/nodes/heal';
import { savingThrow } from '../../../actions/nodes/saving-throw';
import { targets } from '../../../actions/nodes/targets';
import { actsOnTargets } from '../../../actions/writing/short-form';
import { itemsIn } from '../../../features/records/scan';
import { d } from '../../../kernel/dice/notation';
import { PASS, passOrFail, type Roll } from '../../../kernel/dice/roll';
import {
  type Action,
  type ActionNode,
  idsOf,
  type Performance,
} from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import { AREA, logLine } from '../../../kernel/model/consequence';
import { fails } from '../../../kernel/odds/chances';
import { passOr } from '../../../kernel/odds/rolls';
import type { Visit } from '../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { isVerbal } from '../sheet/metamagic';
import { immunityAmong, natureOf, TARGETED } from '../sheet/nature';
import { detailsOf, ENERGIES, isSpellLike } from '../sheet/sheet';
import { oncePer, oncePerText } from '../../../kernel/once';
import { actsOnOthers } from '../../../kernel/model/effect';
import { lentTo } from '../sheet/lent';
import {
  immunity,
  spellResistance,
  unlessResisted,
  unlessImmune,
  resists,
} from '../sheet/action-checks/resisting';

// Puts a spell behind what its caster and its targets have in the way.

const DEAF_FAILURE = 20;

function rollToSpeak({ world, origin }: Visit): Roll {
  const scale = passOrFail(DEAF_FAILURE + 1, `a ${DEAF_FAILURE}% chance of failure`, [
    'Miscast',
    'Cast',
  ]);
  return { ...rollerOf(world, origin.sourceId ?? ''), dice: d(100), scale };
}

const deafness = defineActionCheck('edrilia.deafness', z.strictObject({}), {
  ask: (_terms, visit) => ({
    question: rollQuestion(
      {
        title: `Casting ${visit.origin.name} while deafened`,
        rule: 'conditions',
        cancelLabel: 'Waive the roll',
      },
      rollToSpeak(visit),
    ),
  }),
  answer: (_terms, { origin }, { outcome, rolls }) =>
    outcome === PASS
      ? { outcome, consequences: [logLine(`${origin.name} is spoken right.`, 'plain', rolls)] }
      : { consequences: [logLine(`${origin.name} is misspoken, and lost.`, 'danger', rolls)] },
  cancel: () => ({ outcome: PASS }),
  odds: (_terms, visit, onward) =>
    passOr(rollToSpeak(visit), onward(PASS), fails('miscast', 'Miscast')),
});

export const WARDING_CHECKS = [immunity, spellResistance, deafness];

function descriptorsOf(spell: Spell, isAimed: boolean): string[] {
  const { descriptors, school } = detailsOf(spell);
  const words = itemsIn(comparable(descriptors)).filter((word) => !ENERGIES.includes(word));
  const isOfMind = school === 'enchantment' || words.includes('mind-affecting');
  return [
    ...words,
    ...(isOfMind ? ['mind-affecting effects'] : isAimed ? [TARGETED] : []),
    ...(school === 'necromancy' ? ['necromancy'] : []),
  ];
}

/** Every save in the action learns what it is against, for the bonuses that hang on that. */
function savesAgainst(action: Action, words: readonly string[]): Action {
  return check.changedIn(action, ({ check: id, terms }) =>
    id === savingThrow.id
      ? {
          terms: {
            ...terms,
            against: [...new Set([...savingThrow.terms.parse(terms).against, ...words])].slice(
              0,
              40,
            ),
          },
        }
      : {},
  );
}

/** An action with what its damage and its saves have to know of the spell. The same casting comes to the same each time. */
const labelledAs = oncePer((action: Action) =>
  oncePerText((json): Action => {
    const [isArea, against] = JSON.parse(json) as [boolean, string[]];
    const spread = isArea
      ? damage.changedIn(action, ({ traits }) => ({ traits: [...traits, AREA] }))
      : action;
    return savesAgainst(spread, against);
  }),
);

/** Wraps what reaches the chosen targets. An area is made, and a creature summoned, whoever resists. */
function guardingTargets(action: Action, guard: (part: Action) => Action): Action {
  const reaches = (node: ActionNode): boolean =>
    actsOnTargets([node]) || (node.kind === targets.kind && node.who !== 'self');
  const [start, end] = [action.findIndex(reaches), action.findLastIndex(reaches)];
  return start < 0
    ? action
    : [...action.slice(0, start), ...guard(action.slice(start, end + 1)), ...action.slice(end + 1)];
}

function doesNoHarm(action: Action): boolean {
  return (
    heal.in(action).length > 0 ||
    (damage.in(action).length === 0 && !findCheck(savingThrow, action))
  );
}

/** A spell's action behind whatever its caster and its targets put in the way. What bears on nobody is left out. */
export function warded(
  world: World,
  spell: Spell,
  performance: Performance,
  isSpoken = isVerbal(spell) && !isSpellLike(spell),
): Performance {
  const { area: isArea, ignoresSr } = detailsOf(spell);
  const casterId = performance.origin.sourceId ?? '';
  const ids = idsOf(performance.targets);
  const descriptors = descriptorsOf(spell, !isArea).slice(-20);
  const against = ['spells', ...descriptors, ...natureOf(world, casterId).words];
  const own = labelledAs(performance.action)(JSON.stringify([isArea, against]));
  const isHarmless = doesNoHarm(
    effect.changedIn(own, ({ branches }) => ({
      branches: branches.filter((trigger) => !actsOnOthers(trigger)),
    })),
  );
  const guard = (
    part: Action,
    isResisted: boolean,
    isProof: boolean,
    isWelcome = isHarmless,
  ): Action => {
    const pierced = isResisted && !ignoresSr ? [unlessResisted(part, isWelcome)] : part;
    return isProof ? [unlessImmune(descriptors, pierced)] : pierced;
  };
  const isResisted = ids.some((id) => resists(world, id, casterId, isHarmless));
  const isProof = ids.some(
    (id) => immunityAmong(world, id, descriptors) ?? lentTo(world, id, 'barsLevel').length,
  );
  // What acts later meets whoever is there by then.
  const aimed = effect.changedIn(
    guardingTargets(own, (part) => guard(part, isResisted, isProof)),
    ({ branches }) => ({
      branches: branches.map(({ on, action: part }) => ({
        on,
        action: actsOnOthers({ on }) ? guard(part, on !== 'hits', true, doesNoHarm(part)) : part,
      })),
    }),
  );
  const action = area.changedIn(aimed, ({ branches }) => ({
    branches: branches.map(({ on, action: part }) => ({
      on,
      action: guard(part, on === 'appeared' || on === 'entered', true),
    })),
  }));
  const isMuffled = isSpoken && world.hasCondition(casterId, 'deafened');
  return {
    ...performance,
    action: isMuffled ? [checking(deafness, {}, after(PASS, action))] : action,
  };
}
