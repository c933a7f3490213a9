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
import { FAIL, PASS, passed, passOrFail, type Roll, type Rolled } from '../../../kernel/dice/roll';
import {
  type Action,
  type ActionNode,
  idsOf,
  type Performance,
} from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import { AREA, logLine } from '../../../kernel/model/consequence';
import type { Verdict } from '../../../kernel/model/progress';
import { fails } from '../../../kernel/odds/chances';
import { passOr } from '../../../kernel/odds/rolls';
import type { Visit } from '../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { resistanceCheck } from '../sheet/checks';
import { isVerbal } from '../sheet/metamagic';
import { immunityAmong, LIVING_ONLY, natureOf, profileOf, TARGETED } from '../sheet/nature';
import { detailsOf, ENERGIES, isSpellLike } from '../sheet/sheet';
import { oncePer, oncePerText } from '../../../kernel/once';

// The checks that stand between a spell or an ability and its targets, besides a save.

export const immunity = defineActionCheck(
  'edrilia.immunity',
  z.strictObject({ to: z.array(z.string().max(80)).max(20) }),
  {
    ask({ to }, { world, origin, targets }) {
      const found = targets.map(({ id }) => ({ id, word: immunityAmong(world, id, to) }));
      return {
        consequences: found.flatMap(({ id, word }) =>
          word
            ? logLine(
                word === LIVING_ONLY
                  ? `${world.name(id)} is not alive, so ${origin.name} has no hold.`
                  : `${world.name(id)} is immune to ${word}.`,
              )
            : [],
        ),
        outcomes: Object.fromEntries(found.map(({ id, word }) => [id, word ? FAIL : PASS])),
      };
    },
    answer: () => ({}),
    odds: ({ to }, { world, targets: [first] }, onward) =>
      first && immunityAmong(world, first.id, to) ? fails('immune', 'Immune') : onward(PASS),
  },
);

export function unlessImmune(to: string[], action: Action): ActionNode {
  return checking(immunity, { to }, after(PASS, action));
}

function isProofAgainstMagic(world: World, id: string): boolean {
  return profileOf(world, id).immunities.has('magic');
}

const resistanceTerms = z.strictObject({ among: z.array(z.string()) });

function rollsToPierce(
  { among }: z.infer<typeof resistanceTerms>,
  { world, origin, targets }: Visit,
): { id: string; roll: Roll }[] {
  return targets.flatMap(({ id }) => {
    const { spellResistance } = profileOf(world, id);
    if (spellResistance === null || !among.includes(id) || isProofAgainstMagic(world, id))
      return [];
    const roller = {
      rollerId: origin.sourceId,
      label: `At ${world.name(id)}`,
      modifiers: [{ label: 'caster level', value: origin.casterLevel }],
    };
    return { id, roll: resistanceCheck(roller, spellResistance) };
  });
}

function pierced(
  terms: z.infer<typeof resistanceTerms>,
  visit: Visit,
  rolls: readonly Rolled[],
): Verdict {
  const { world, origin, targets } = visit;
  const proof = terms.among.filter(
    (id) => idsOf(targets).includes(id) && isProofAgainstMagic(world, id),
  );
  const tried = rollsToPierce(terms, visit).flatMap(({ id }, index) =>
    rolls[index] ? { id, rolled: rolls[index] } : [],
  );
  const stopped = [...proof, ...tried.filter(({ rolled }) => !passed(rolled)).map(({ id }) => id)];
  return {
    consequences: [
      ...proof.map((id) =>
        logLine(
          `${world.name(id)} is immune to magic. Left to you: any spell that its text lets through.`,
          'danger',
        ),
      ),
      ...tried.map(({ id, rolled }) =>
        logLine(
          passed(rolled)
            ? `${origin.name} gets through to ${world.name(id)}.`
            : `${world.name(id)} resists ${origin.name}.`,
          'plain',
          [rolled],
        ),
      ),
    ],
    outcomes: Object.fromEntries(targets.map(({ id }) => [id, stopped.includes(id) ? FAIL : PASS])),
  };
}

export const RESISTED = fails('resisted', 'Resisted');

const spellResistance = defineActionCheck('edrilia.spellResistance', resistanceTerms, {
  ask(terms, visit) {
    const rolls = rollsToPierce(terms, visit).map(({ roll }) => roll);
    const heading = {
      title: `Spell resistance against ${visit.origin.name}`,
      rule: 'spell-resistance',
      cancelLabel: 'Let it through',
    };
    return rolls.length > 0
      ? { question: rollQuestion(heading, ...rolls) }
      : pierced(terms, visit, []);
  },
  answer: (terms, visit, { rolls }) => pierced(terms, visit, rolls),
  cancel: (terms, visit) => pierced(terms, visit, []),
  odds(terms, visit, onward) {
    const id = visit.targets[0]?.id ?? '';
    if (terms.among.includes(id) && isProofAgainstMagic(visit.world, id)) return RESISTED;
    const own = rollsToPierce(terms, visit).find((each) => each.id === id);
    return own ? passOr(own.roll, onward(PASS), RESISTED) : onward(PASS);
  },
});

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
  // An ally lowers their resistance for a spell that does them good.
  const isHarmless =
    heal.in(own).length > 0 || (damage.in(own).length === 0 && !findCheck(savingThrow, own));
  const resists = (id: string): boolean =>
    id !== casterId &&
    !(isHarmless && world.sheet(id).side === world.sheet(casterId).side) &&
    (profileOf(world, id).spellResistance !== null || isProofAgainstMagic(world, id));
  const guard = (part: Action, among: readonly string[], isFirstContact = true): Action => {
    const resisting = ignoresSr || !isFirstContact ? [] : among.filter(resists);
    const pierced =
      resisting.length > 0
        ? [checking(spellResistance, { among: resisting }, after(PASS, part))]
        : part;
    return among.some((id) => immunityAmong(world, id, descriptors))
      ? [unlessImmune(descriptors, pierced)]
      : pierced;
  };
  const aimed = effect.changedIn(
    guardingTargets(own, (part) => guard(part, ids)),
    ({ branches }) => ({
      branches: branches.map(({ on, action: part }) => ({
        on,
        action: on === 'used' ? guard(part, world.living()) : part,
      })),
    }),
  );
  const action = area.changedIn(aimed, ({ branches }) => ({
    branches: branches.map(({ on, action: part }) => ({
      on,
      action: guard(part, world.living(), on === 'appeared' || on === 'entered'),
    })),
  }));
  const isMuffled = isSpoken && world.hasCondition(casterId, 'deafened');
  return {
    ...performance,
    action: isMuffled ? [checking(deafness, {}, after(PASS, action))] : action,
  };
}
