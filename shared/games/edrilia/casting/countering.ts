import { LEFT_TO_YOU } from '../../../actions/nodes/manual';
import { riskLoop } from '../../../features/duel/forming';
import type { Terms } from '../../../features/duel/orb';
import { feetApart } from '../../../features/map/survey';
import { PASS, type Roll } from '../../../kernel/dice/roll';
import type { Option, Values } from '../../../kernel/forms/field';
import { toggle, whole, without } from '../../../kernel/forms/form';
import { questionForm } from '../../../kernel/forms/question-form';
import type { Spell } from '../../../kernel/model/combatant';
import {
  ask,
  forPlayers,
  logLine,
  raiseFact,
  type Consequence,
  type LogLine,
} from '../../../kernel/model/consequence';
import { required } from '../../../kernel/required';
import { answerIn, rollsIn } from '../../../kernel/rules/machine';
import { choiceQuestion, rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import type { World } from '../../../kernel/rules/world';
import { powerFor } from '../sheet/casters';
import { dispelCheck, identifyCheck } from '../sheet/checks';
import { spellcraftRoller } from '../sheet/rollers';
import { detailsOf, isSpellLike } from '../sheet/sheet';
import { dispelBonus } from '../sheet/spells';
import { exertion } from '../sheet/dying';
import { stopConcentrating } from './concentration';
import { casterContext, toCaster, watchIn, type Cast, type Scene, type Watch } from './context';
import { legalCounters, type Counter } from './counterspells';

export const IDENTIFY = 'identify';
export const SKIP_TO_DISPEL = 'dispel';
const HOLD = 'hold';
const STAY_READIED = 'Skip it, and stay readied';

const USUAL_DISTANCE = 30;

export function newWatch(opponentId: string): Watch {
  return { opponentId, feet: USUAL_DISTANCE, aimedAtMe: false, identified: false, dispel: null };
}

function incoming(scene: Scene): Cast {
  return required(casterContext(scene.event.world, watchIn(scene).opponentId).cast);
}

/** Another counterspeller may have got there first. */
export function hasSomethingToCounter(scene: Scene): boolean {
  const { event } = scene;
  const { opponentId } = watchIn(scene);
  const isWatched = event.type === 'opponentCasts' && event.opponentId === opponentId;
  return isWatched && casterContext(event.world, opponentId).cast !== null;
}

export function countersAtHand(scene: Scene): Counter[] {
  const { identified, feet } = watchIn(scene);
  const target = identified ? incoming(scene).spell : null;
  return legalCounters(scene.event.world, scene.event.self, target, feet);
}

export function chosenCounter(scene: Scene): Counter | undefined {
  return countersAtHand(scene).find(({ spell }) => spell.id === answerIn(scene.event).outcome);
}

/** A spell that is already under way can be countered until it lands. */
export function standWatch(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { opponentId } = watchIn(scene);
  const { cast } = casterContext(world, opponentId);
  const isOpenToCounter = cast && !isSpellLike(cast.spell);
  return [
    logLine(
      `${world.name(self)} readies a counterspell against ${world.name(opponentId)}.`,
      'magic',
    ),
    ...(isOpenToCounter ? [toCaster(self, { type: 'opponentCasts', opponentId })] : []),
  ];
}

export function reportLapse({ event: { world, self } }: Scene): Consequence[] {
  return [logLine(`${world.name(self)}’s readied counterspell lapses.`)];
}

const geometryForm = questionForm({
  feet: whole('Distance between them (ft)', USUAL_DISTANCE, [0, 9999]),
  aimedAtMe: toggle('Aimed at them', false, { hint: 'Only then can a loop form' }),
});

export function offerToCounter(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { opponentId, feet } = watchIn(scene);
  const onMap = feetApart(world, self, opponentId);
  const { spell, targetIds } = incoming(scene);
  const canDispel = legalCounters(world, self, null, 0).length > 0;
  const options = [
    { id: IDENTIFY, label: 'Identify the spell', detail: `Spellcraft DC ${15 + spell.level}` },
    ...(canDispel ? [{ id: SKIP_TO_DISPEL, label: 'Dispel it unseen' }] : []),
    { id: HOLD, label: 'Let it pass', detail: 'Stays readied' },
  ];
  const inputs = geometryForm.asked({
    feet: onMap === null ? { initial: feet } : { initial: onMap, hint: 'From the map' },
    aimedAtMe: { label: `Aimed at ${world.name(self)}`, initial: targetIds.includes(self) },
  });
  const heading = {
    title: `${world.name(self)} can counter`,
    rule: 'counterspell',
    cancelLabel: STAY_READIED,
    hint: `${world.name(opponentId)} is casting ${spell.name}`,
    forPlayer: { id: self, title: `${world.name(opponentId)} is casting. Counter it?` },
  };
  return [
    ask(choiceQuestion(heading, options, without(inputs, { aimedAtMe: !detailsOf(spell).area }))),
  ];
}

export function geometryOf(
  id: string,
  cast: Cast,
  values: Values,
): Pick<Watch, 'feet' | 'aimedAtMe'> {
  // Only an area leaves it to the GM whom the spell is aimed at.
  return geometryForm.read({ aimedAtMe: cast.targetIds.includes(id), ...values });
}

export function geometryIn(scene: Scene): Pick<Watch, 'feet' | 'aimedAtMe'> {
  return geometryOf(scene.event.self, incoming(scene), answerIn(scene.event).values);
}

export function askToIdentify(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const check = identifyCheck(spellcraftRoller(world, self), incoming(scene).spell.level);
  return [
    ask(
      rollQuestion(
        { title: 'Identify the spell', rule: 'counterspell', cancelLabel: STAY_READIED },
        check,
      ),
    ),
  ];
}

export function reportIdentifying(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const found = watchIn(scene).identified
    ? `identifies ${incoming(scene).spell.name}`
    : 'cannot place the spell';
  const line = logLine(`${world.name(self)} ${found}.`, 'plain', rollsIn(scene.event));
  const { identified, opponentId: id } = watchIn(scene);
  if (!identified || world.sheet(self).side !== 'party') return [line];
  return [{ type: 'identify', id }, forPlayers(line, [self, id])];
}

export function reportNoCounter(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const detail = `Nothing that is legal, paid for and reaches ${watchIn(scene).feet} ft`;
  return [logLine(`${world.name(self)} has no counter.`, 'plain', [], detail)];
}

function optionOf({ spell, payment, grounds }: Counter): Option {
  return {
    id: spell.id,
    label: spell.name,
    detail: `${grounds ?? 'a caster level check'} · ${payment.label}`,
  };
}

export function askForCounter(scene: Scene): Consequence[] {
  const { identified } = watchIn(scene);
  const title = identified ? `Counter ${incoming(scene).spell.name}` : 'Counter an unknown spell';
  const options = [...countersAtHand(scene).map(optionOf), { id: HOLD, label: 'Let it pass' }];
  const heading = {
    title,
    rule: 'counters',
    hint: 'Both spells are spent',
    cancelLabel: STAY_READIED,
    forPlayer: { id: scene.event.self, isExplained: true },
  };
  return [ask(choiceQuestion(heading, options))];
}

const HINDER_A_CASTER = ['grappled', 'pinned', 'entangled', 'deafened'];

export function spendCounter(scene: Scene): Consequence[] {
  const triggerId = watchIn(scene).opponentId;
  const { charges } = required(chosenCounter(scene)).payment;
  const { world, self: id } = scene.event;
  const hindrance = HINDER_A_CASTER.find((condition) => world.hasCondition(id, condition));
  const reminder = `${LEFT_TO_YOU}the roll that ${world.name(id)} needs to cast while ${hindrance}.`;
  return [
    ...charges,
    ...(hindrance ? [logLine(reminder, 'danger')] : []),
    ...stopConcentrating(world, id),
    { type: 'takeReadied', id, triggerId },
    ...exertion(world, id),
  ];
}

function counterForPlayers(line: LogLine, scene: Scene): LogLine {
  const { world, self } = scene.event;
  const { opponentId } = watchIn(scene);
  return forPlayers(
    line,
    [self, opponentId],
    `${world.name(self)} counters ${world.name(opponentId)}’s spell.`,
  );
}

/** The duel that a counter risks. Null if the spell was aimed elsewhere, or if a dispel undoes it. */
export function termsRisked(
  id: string,
  watch: Watch,
  incomingSpell: Spell,
  counter: Spell,
): Terms | null {
  if (!watch.aimedAtMe || dispelBonus(counter) !== null) return null;
  const { level, name } = incomingSpell;
  return { leftId: id, rightId: watch.opponentId, level, cause: `${name}, countered` };
}

export function negate(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { opponentId, feet } = watchIn(scene);
  const { spell } = incoming(scene);
  const counter = required(chosenCounter(scene));
  const terms = termsRisked(self, watchIn(scene), spell, counter.spell);
  const text = `${world.name(self)} counters ${spell.name} with ${counter.spell.name}.`;
  return [
    counterForPlayers(logLine(text, 'magic', [], `It is ${counter.grounds}`), scene),
    raiseFact({ type: 'spellCountered', id: opponentId }),
    ...(terms ? riskLoop(world, terms, feet) : []),
  ];
}

export function rollToCounter(world: World, id: string, dispel: Spell, opponentId: string): Roll {
  const dispeller = rollerOf(
    world,
    id,
    { label: 'caster level', value: powerFor(world, id, dispel).casterLevel },
    { label: 'greater', value: dispelBonus(dispel) ?? 0 },
  );
  const { spell } = required(casterContext(world, opponentId).cast);
  return dispelCheck(dispeller, powerFor(world, opponentId, spell).casterLevel);
}

export function askDispelCheck(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { opponentId } = watchIn(scene);
  const dispel = required(watchIn(scene).dispel);
  const check = rollToCounter(world, self, dispel, opponentId);
  return [
    ask(
      rollQuestion(
        {
          title: `Counter with ${dispel.name}`,
          rule: 'dispel',
          cancelLabel: 'The dispel is wasted',
        },
        check,
      ),
    ),
  ];
}

export function resolveDispel(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { outcome, rolls } = answerIn(scene.event);
  const { name } = incoming(scene).spell;
  if (outcome !== PASS)
    return [logLine(`${world.name(self)} fails to dispel ${name}.`, 'plain', rolls)];
  return [
    counterForPlayers(
      logLine(`${world.name(self)} dispels ${name} as it is cast.`, 'magic', rolls),
      scene,
    ),
    raiseFact({ type: 'spellCountered', id: watchIn(scene).opponentId }),
  ];
}
