import { rowOf } from '../../dice/tables';
import { attemptIn } from '../../engine/caster';
import { answerIn, held, rollsIn } from '../../engine/machine';
import { combatantOptions } from '../../engine/offer';
import { choiceQuestion, chosenIds, CONFIRM, rollQuestion } from '../../engine/questions';
import { rollerOf } from '../../engine/roller';
import type { Values } from '../../forms/field';
import { form, one, text } from '../../forms/form';
import { areAllPlaced, closestTo, namesOrNobody } from '../../map/survey';
import { ask, say, type Consequence } from '../../model/consequence';
import { mark, marked } from '../../tracker/marks';
import { onTargets } from '../../tracker/targets';
import { twistOf, type Attempt, type Intent, type Scene, type Twist } from './attempt';
import { actionRoll, rollsStillOwed, sideEffectRoll } from './checks';
import { settingsOf, type SideEffect } from './settings';
import { detailsOf, MARKS } from './sheet';

export const AMNESIA = 'amnesia';

export function newAttempt({ event: { world, self } }: Scene, intent: Intent): Attempt {
  const { wild, quirks } = detailsOf(intent.spell);
  const waiting = marked(world, self, MARKS.misdirected).slice(0, 1);
  const unsettled = [
    ...waiting.map(() =>
      twistOf({ label: 'Misdirection', does: 'misdirect', dice: '', text: '' }, false),
    ),
    ...quirks.map((quirk) => twistOf(quirk, true)),
  ];
  return { ...intent, failed: false, owed: Number(wild), rolled: 0, unsettled, settled: [] };
}

export function askCastingRoll(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, targetIds, modifiers } = attemptIn(scene);
  const roll = actionRoll(rollerOf(world, self, ...modifiers), settingsOf(world));
  const hint = `${spell.name}${onTargets(world, self, targetIds)}`;
  return [ask(rollQuestion({ title: 'Casting roll', rule: 'casting', hint }, roll))];
}

export function reportRoll(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { outcome, rolls } = answerIn(scene.event);
  const [caster, { name }] = [world.name(self), attemptIn(scene).spell];
  if (outcome === 'failure') return [say(`${caster} fails to cast ${name}.`, 'danger', rolls)];
  if (outcome === 'snag') return [say(`${caster} casts ${name}, with a snag.`, 'magic', rolls)];
  const crit = rolls[0]?.natural === 20 ? ': a crit, for the AL to judge!' : '.';
  return [say(`${caster} casts ${name}${crit}`, 'magic', rolls)];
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
    cancelLabel: 'Waive it',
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
    cancelLabel: 'No more',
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
  return [say(`Side effect: ${label}${words && `; ${words}`}.`, 'danger', rollsIn(scene.event))];
}

function nextTwist(scene: Scene): Twist {
  return held(attemptIn(scene).unsettled[0]);
}

/** Nobody is the closest to a spell that did not go off, or to one whose quirk waits for the next. */
export function nextTwistNeedsTheGm(scene: Scene): boolean {
  const { failed, unsettled } = attemptIn(scene);
  const [twist] = unsettled;
  const movesSpell = twist?.does === 'second' || (twist?.does === 'misdirect' && !twist.isQuirk);
  return twist?.does === 'light' || (movesSpell && !failed);
}

export function askAboutTwist(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { does, label: title } = nextTwist(scene);
  const heading = { title, rule: 'side-effects', cancelLabel: 'Skip it' };
  if (does === 'light') {
    return [
      ask(choiceQuestion(heading, CONFIRM, form({ colour: text('Colour', { maxLength: 30 }) }))),
    ];
  }
  const { targetIds } = attemptIn(scene);
  const excluded = does === 'misdirect' ? [self] : targetIds;
  const candidates = world.living().filter((id) => !excluded.includes(id));
  const centreId = does === 'misdirect' ? self : (targetIds[0] ?? self);
  const label = `Closest to ${world.name(centreId)}`;
  const nearest = closestTo(world, centreId, candidates);
  const options = [...combatantOptions(world, candidates), { id: '', label: 'Nobody' }];
  const closest = one(label, options, nearest[0] ? { initial: nearest[0] } : {});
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
        form({ closest }),
      ),
    ),
  ];
}

export function settledTwist(scene: Scene, { colour, closest }: Values): Partial<Attempt> {
  const { unsettled, settled, targetIds } = attemptIn(scene);
  const twist = nextTwist(scene);
  const found = chosenIds(closest);
  const isMisdirected = twist.does === 'misdirect' && found.length > 0;
  return {
    unsettled: unsettled.slice(1),
    settled: [...settled, { ...twist, colour: typeof colour === 'string' ? colour : '' }],
    targetIds: [
      ...new Set(isMisdirected ? [...found, ...targetIds.slice(1)] : [...targetIds, ...found]),
    ],
  };
}
