import { attemptIn } from '../../../features/casting/caster';
import { onTargets } from '../../../features/casting/targets';
import { mark, marked } from '../../../features/effects/marks';
import { areAllPlaced, closestTo, namesOrNobody } from '../../../features/map/survey';
import { spellForPlayers } from '../../../features/players/secrets';
import type { Values } from '../../../kernel/forms/field';
import { one, text } from '../../../kernel/forms/form';
import { questionForm } from '../../../kernel/forms/question-form';
import { ask, logLine, type Consequence } from '../../../kernel/model/consequence';
import { required } from '../../../kernel/required';
import { answerIn, rollsIn } from '../../../kernel/rules/machine';
import { combatantOptions } from '../../../kernel/rules/offer';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import { rowOf } from '../../../kernel/rules/tables';
import type { World } from '../../../kernel/rules/world';
import { A_CRIT, actionRoll, isCrit, rollsStillOwed, sideEffectRoll } from '../sheet/checks';
import { settingsOf, type SideEffect } from '../sheet/settings';
import { detailsOf, flawRollsOf, MARKS } from '../sheet/sheet';
import { twistOf, type Attempt, type Intent, type Scene, type Twist } from './attempt';

export const AMNESIA = 'amnesia';

export function newAttempt({ event: { world, self } }: Scene, intent: Intent): Attempt {
  const { quirks } = detailsOf(intent.spell);
  const waiting = marked(world, self, MARKS.misdirected).slice(0, 1);
  const unsettled = [
    ...waiting.map(() =>
      twistOf({ label: 'Misdirection', does: 'misdirect', dice: '', text: '' }, false),
    ),
    ...quirks.map((quirk) => twistOf(quirk, true)),
  ];
  const owed = flawRollsOf(intent.spell);
  return { ...intent, failed: false, owed, rolled: 0, unsettled, settled: [] };
}

/** The quirks go with a spell that fails, but a wild one still owes its roll. */
export function afterFailure(scene: Scene): Partial<Attempt> {
  return { failed: true, unsettled: [], owed: Number(detailsOf(attemptIn(scene).spell).wild) };
}

export function askCastingRoll(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, targetIds, modifiers } = attemptIn(scene);
  const roll = actionRoll(rollerOf(world, self, ...modifiers), settingsOf(world));
  const hint = `${spell.name}${onTargets(world, self, targetIds)}`;
  return [
    ask(
      rollQuestion(
        { title: 'Casting roll', rule: 'casting', hint, cancelLabel: 'Do not cast it' },
        roll,
      ),
    ),
  ];
}

export function reportRoll(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { outcome, rolls } = answerIn(scene.event);
  const [caster, { name }] = [world.name(self), attemptIn(scene).spell];
  if (outcome === 'failure') {
    const line = logLine(`${caster} fails to cast ${name}.`, 'danger', rolls);
    return [spellForPlayers(line, world, self, 'fails to cast', name)];
  }
  if (outcome === 'snag') return [logLine(`${caster} casts ${name}, with a snag.`, 'magic', rolls)];
  const crit = isCrit(rolls[0]) ? `: ${A_CRIT}` : '.';
  return [logLine(`${caster} casts ${name}${crit}`, 'magic', rolls)];
}

export function askPrice(scene: Scene): Consequence[] {
  const { name } = attemptIn(scene).spell;
  const options = [
    { id: 'side-effect', label: 'A side effect', detail: 'Rolled on the table' },
    { id: AMNESIA, label: 'Arcane Amnesia', detail: `${name} is barred until they meditate` },
  ];
  const heading = {
    title: 'A snag',
    rule: 'snag',
    hint: 'The spell goes off, and the player picks its price',
    cancelLabel: 'Waive the price',
    forPlayer: { id: scene.event.self, isExplained: true },
  };
  return [ask(choiceQuestion(heading, options))];
}

export function forgetTheSpell(scene: Scene): Consequence[] {
  const { id, name } = attemptIn(scene).spell;
  return [
    mark(
      scene.event.self,
      `Arcane Amnesia of ${name}`,
      { kind: 'manual' },
      { [MARKS.amnesia]: id },
    ),
  ];
}

export function askSideEffect(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { owed } = attemptIn(scene);
  const heading = {
    title: 'Side effect',
    rule: 'side-effects',
    hint: owed > 1 ? `${owed} to roll` : '',
    cancelLabel: owed > 1 ? 'Waive these rolls' : 'Waive the roll',
  };
  return [ask(rollQuestion(heading, sideEffectRoll(self, world.name(self), settingsOf(world))))];
}

function rolledSideEffect({ event }: Scene): SideEffect {
  return rowOf(settingsOf(event.world).sideEffects, answerIn(event).outcome);
}

export function accrued(scene: Scene): Partial<Attempt> {
  const { owed, rolled, unsettled } = attemptIn(scene);
  const row = rolledSideEffect(scene);
  const isComplex = row.does === 'complex';
  return {
    owed: rollsStillOwed(owed, rolled + 1, isComplex),
    rolled: rolled + 1,
    unsettled: isComplex ? unsettled : [...unsettled, twistOf(row, false)],
  };
}

export function reportSideEffect(scene: Scene): Consequence[] {
  const { label, text: words } = rolledSideEffect(scene);
  return [
    logLine(`Side effect: ${label}${words && `; ${words}`}.`, 'danger', rollsIn(scene.event)),
  ];
}

function nextTwist(scene: Scene): Twist {
  return required(attemptIn(scene).unsettled[0]);
}

/** Nobody is the closest to a spell that did not go off, or to one whose quirk waits for the next. */
export function nextTwistNeedsTheGm(scene: Scene): boolean {
  const { failed, unsettled } = attemptIn(scene);
  const [twist] = unsettled;
  const movesSpell = twist?.does === 'second' || (twist?.does === 'misdirect' && !twist.isQuirk);
  return twist?.does === 'light' || (movesSpell && !failed);
}

/** With no map to say, allies are taken to stand together, and the caster to be the farthest off. */
function likeliestFirst(
  world: World,
  ids: readonly string[],
  centreId: string,
  casterId: string,
): string[] {
  const rank = (id: string): number =>
    id === casterId ? 2 : Number(world.sheet(id).side !== world.sheet(centreId).side);
  return ids.toSorted((first, second) => rank(first) - rank(second));
}

const lightForm = questionForm({ colour: text('Colour', { maxLength: 30 }) });
const closestForm = questionForm({ closest: one<string>('Closest', []) });

export function askAboutTwist(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { does, label: title } = nextTwist(scene);
  const heading = { title, rule: 'side-effects', cancelLabel: 'Waive the side effect' };
  if (does === 'light') {
    const forPlayer = { id: self, fieldKeys: ['colour'] };
    return [ask(choiceQuestion({ ...heading, forPlayer }, CONFIRM, lightForm.asked()))];
  }
  const { targetIds } = attemptIn(scene);
  const excluded = does === 'misdirect' ? [self] : targetIds;
  const unaffected = world.living().filter((id) => !excluded.includes(id));
  const centreId = does === 'misdirect' ? self : (targetIds[0] ?? self);
  const candidates = likeliestFirst(world, unaffected, centreId, self);
  const label = `Closest to ${world.name(centreId)}`;
  const nearest = closestTo(world, centreId, candidates);
  const options = [...combatantOptions(world, candidates), { id: '', label: 'Nobody' }];
  const closest = { label, options, initial: nearest[0] ?? candidates[0] ?? '' };
  const mapped = {
    text: `${label}: ${namesOrNobody(world, nearest)}`,
    squares: [],
    settles: nearest.length === 1 && areAllPlaced(world, candidates),
  };
  return [
    ask(
      choiceQuestion(
        { ...heading, ...(nearest.length > 0 && { mapped }) },
        CONFIRM,
        closestForm.asked({ closest }),
      ),
    ),
  ];
}

export function settledTwist(scene: Scene, values: Values): Partial<Attempt> {
  const { unsettled, settled, targetIds } = attemptIn(scene);
  const twist = nextTwist(scene);
  const { colour } = lightForm.read(values);
  const { closest } = closestForm.read(values);
  const found = closest ? [closest] : [];
  const isMisdirected = twist.does === 'misdirect' && found.length > 0;
  return {
    unsettled: unsettled.slice(1),
    settled: [...settled, { ...twist, colour }],
    targetIds: [
      ...new Set(isMisdirected ? [...found, ...targetIds.slice(1)] : [...targetIds, ...found]),
    ],
  };
}
