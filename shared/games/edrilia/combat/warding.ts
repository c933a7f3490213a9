import { area } from '../../../actions/nodes/area';
import { findCheck } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import { effect } from '../../../actions/nodes/effect';
import { heal } from '../../../actions/nodes/heal';
import { savingThrow } from '../../../actions/nodes/saving-throw';
import { targets } from '../../../actions/nodes/targets';
import { actsOnTargets } from '../../../actions/writing/short-form';
import { spellKey } from '../../../features/library/catalogue';
import {
  type Action,
  type ActionNode,
  idsOf,
  type Performance,
} from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import { actsOnOthers, type Trigger } from '../../../kernel/model/effect';
import { oncePer } from '../../../kernel/once';
import type { World } from '../../../kernel/rules/world';
import { approaching, barrierTo, unlessBarred, wardsWaived } from '../sheet/action-checks/barriers';
import {
  immunity,
  mayResist,
  spellResistance,
  unlessImmune,
  unlessResisted,
} from '../sheet/action-checks/resisting';
import { striking, touching } from '../sheet/action-checks/spell-attacks';
import { turning, turningOn, unlessTurned } from '../sheet/action-checks/turning';
import { lentTo, type Lent } from '../sheet/lent';
import { immunityAmong, natureOf } from '../sheet/nature';
import { sealBetween } from '../sheet/screens';
import { detailsOf } from '../sheet/sheet';
import {
  chanceToElude,
  chanceToPassThrough,
  eluding,
  unlessEluded,
} from '../sheet/action-checks/eluding';
import { labelled, type Labels, labelsOf } from './spell-labels';

// Puts a spell behind what its targets have in the way.

export const WARDING_CHECKS = [immunity, spellResistance, eluding, turning, approaching];

const reaches = oncePer(
  (node: ActionNode) =>
    actsOnTargets([node]) || (node.kind === targets.kind && node.who !== 'self'),
);

/** Wraps what reaches the chosen targets. An area is made, and a creature summoned, whoever resists. */
function guardingTargets(action: Action, guard: (part: Action) => Action): Action {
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

function armsItsBearer(action: Action): boolean {
  return effect.in(action).some(({ branches }) => branches.some(actsOnOthers));
}

/** What its bearer later does to others is no harm to its bearer. */
export const sparesItsTargets = oncePer((action: Action) =>
  doesNoHarm(
    effect.changedIn(action, ({ branches }) => ({
      branches: branches.filter((trigger) => !actsOnOthers(trigger)),
    })),
  ),
);

function rollsToHit(action: Action): boolean {
  return Boolean(findCheck(touching, action) ?? findCheck(striking, action));
}

/** Which of a creature's own defences a part of a spell has to meet. */
interface Meets {
  resistance: boolean;
  immunity: boolean;
  bodiless: boolean;
  isHarmless: boolean;
}

/** A part that says for itself where spell resistance applies is taken at its word. */
function defended(spell: Spell, labels: Labels, part: Action, meets: Meets): Action {
  const { ignoresSr, countsAs } = detailsOf(spell);
  const pierced =
    meets.resistance && !ignoresSr && !findCheck(spellResistance, part)
      ? [
          unlessResisted(part, meets.isHarmless, [
            spellKey(countsAs || spell.name),
            ...labels.alignments,
          ]),
        ]
      : part;
  const mayPassThrough =
    meets.bodiless && damage.in(part).length === 0 && !labels.immunities.includes('force');
  const felt = mayPassThrough ? [unlessEluded(pierced, { isBodiless: true })] : pierced;
  return meets.immunity ? [unlessImmune(labels.immunities, felt)] : felt;
}

/** Only a spell that picks its targets meets a sanctuary, and only one with no attack roll is turned or eluded. */
function aimedPast(
  world: World,
  spell: Spell,
  casterId: string,
  ids: string[],
  part: Action,
): Action {
  const isTouch = detailsOf(spell).range === 'touch';
  const isTurned = !isTouch && ids.some((id) => turningOn(world, id)) && !rollsToHit(part);
  const isEluded = ids.some((id) => chanceToElude(world, id, casterId) > 0) && !rollsToHit(part);
  const isBarred = ids.some(
    (targetId) =>
      barrierTo(world, { attackerId: casterId, targetId, isBodily: isTouch }) ??
      wardsWaived(world, casterId, targetId).length,
  );
  const turned = isTurned ? [unlessTurned(part)] : part;
  const found = isEluded ? [unlessEluded(turned)] : turned;
  return isBarred ? [unlessBarred(found, isTouch)] : found;
}

/** What acts later meets whoever is there by then. */
const ANYONE = { immunity: true, bodiless: true };

function guardingTriggers(
  spell: Spell,
  labels: Labels,
  action: Action,
  isHarmless: boolean,
): Action {
  const onOthers = ({ on, action: part }: Trigger): Action => {
    const meets = { ...ANYONE, resistance: on !== 'hits', isHarmless: doesNoHarm(part) };
    const guarded = defended(spell, labels, part, meets);
    return on === 'used' && rollsToHit(part) ? [unlessBarred(guarded, false)] : guarded;
  };
  const inArea = ({ on, action: part }: Trigger, marks: Lent = {}): Action => {
    const resistance = !marks.passesResistance && (on === 'appeared' || on === 'entered');
    return defended(spell, labels, part, { ...ANYONE, resistance, isHarmless });
  };
  const borne = armsItsBearer(action)
    ? effect.changedIn(action, ({ branches }) => ({
        branches: branches.map((each) =>
          actsOnOthers(each) ? { ...each, action: onOthers(each) } : each,
        ),
      }))
    : action;
  return area.changedIn(borne, ({ branches, marks }) => ({
    branches: branches.map((each) => ({ ...each, action: inArea(each, marks) })),
  }));
}

/** A spell's action behind whatever its targets put in the way. What bears on nobody is left out. */
export function warded(world: World, spell: Spell, performance: Performance): Performance {
  const isArea = detailsOf(spell).area;
  const casterId = performance.origin.sourceId ?? '';
  const ids = idsOf(performance.targets);
  const nature = natureOf(world, casterId).words;
  const labels = labelsOf(spell, nature);
  const own = labelled(performance.action, isArea, labels, nature);
  const isHarmless = sparesItsTargets(own);
  const isProof = (id: string): boolean =>
    Boolean(
      immunityAmong(world, id, labels.immunities) ??
      sealBetween(world, casterId, id) ??
      turningOn(world, id),
    ) || lentTo(world, id, 'barsLevel').length > 0;
  const meets = {
    resistance: ids.some((id) => mayResist(world, id, casterId, isHarmless)),
    immunity: ids.some(isProof),
    bodiless: ids.some((id) => chanceToPassThrough(world, id, casterId) > 0),
    isHarmless,
  };
  const aimed = guardingTargets(own, (part) => {
    const guarded = defended(spell, labels, part, meets);
    return isArea ? guarded : aimedPast(world, spell, casterId, ids, guarded);
  });
  return { ...performance, action: guardingTriggers(spell, labels, aimed, isHarmless) };
}
