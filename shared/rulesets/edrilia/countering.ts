import { PASS } from '../../dice/roll';
import { riskLoop } from '../../duel/forming';
import { answerIn, held, rollsIn } from '../../engine/machine';
import { choiceQuestion, rollQuestion } from '../../engine/questions';
import type { Option } from '../../forms/field';
import { form, toggle, whole, without } from '../../forms/form';
import { ask, say, tell, type Consequence } from '../../model/consequence';
import { powerFor } from './casters';
import { dispelCheck, identifyCheck } from './checks';
import { casterContext, toCaster, watchIn, type Cast, type Scene, type Watch } from './context';
import { legalCounters, type Counter } from './counters';
import { roller, spellcraftRoller } from './rollers';
import { detailsOf } from './sheet';
import { dispelBonus } from './spells';

export const IDENTIFY = 'identify';
export const SKIP_TO_DISPEL = 'dispel';
export const HOLD = 'hold';

const USUAL_DISTANCE = 30;

export function newWatch(opponentId: string): Watch {
  return { opponentId, feet: USUAL_DISTANCE, aimedAtMe: false, identified: false, dispel: null };
}

function incoming(scene: Scene): Cast {
  return held(casterContext(scene.event.world, watchIn(scene).opponentId).cast);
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
  const isOpenToCounter = cast && detailsOf(cast.spell).uses === null;
  return [
    say(`${world.name(self)} readies a counterspell against ${world.name(opponentId)}.`, 'magic'),
    ...(isOpenToCounter ? [toCaster(self, { type: 'opponentCasts', opponentId })] : []),
  ];
}

export function reportLapse({ event: { world, self } }: Scene): Consequence[] {
  return [say(`${world.name(self)}’s readied counterspell lapses.`)];
}

export function offerToCounter(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { opponentId, feet } = watchIn(scene);
  const { spell, targetIds } = incoming(scene);
  const canDispel = legalCounters(world, self, null, 0).length > 0;
  const options = [
    { id: IDENTIFY, label: 'Identify the spell', detail: `Spellcraft DC ${15 + spell.level}` },
    ...(canDispel ? [{ id: SKIP_TO_DISPEL, label: 'Dispel it unseen' }] : []),
    { id: HOLD, label: 'Let it pass', detail: 'Stays readied' },
  ];
  const inputs = form({
    feet: whole('Distance between them (ft)', feet, [0, 9999]),
    aimedAtMe: toggle(`Aimed at ${world.name(self)}`, targetIds.includes(self), {
      hint: 'Only then can a loop form',
    }),
  });
  const heading = {
    title: `${world.name(self)} can counter`,
    rule: 'counterspell',
    hint: `${world.name(opponentId)} is casting ${spell.name}`,
  };
  return [
    ask(choiceQuestion(heading, options, without(inputs, { aimedAtMe: !detailsOf(spell).area }))),
  ];
}

export function geometryIn(scene: Scene): Pick<Watch, 'feet' | 'aimedAtMe'> {
  const { feet, aimedAtMe = incoming(scene).targetIds.includes(scene.event.self) } = answerIn(
    scene.event,
  ).values;
  return { feet: Number(feet), aimedAtMe: aimedAtMe === true };
}

export function askToIdentify(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const check = identifyCheck(spellcraftRoller(world, self), incoming(scene).spell.level);
  return [ask(rollQuestion({ title: 'Identify the spell', rule: 'counterspell' }, check))];
}

export function reportIdentifying(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const found = watchIn(scene).identified
    ? `identifies ${incoming(scene).spell.name}`
    : 'cannot place the spell';
  return [say(`${world.name(self)} ${found}.`, 'plain', rollsIn(scene.event))];
}

export function reportNoCounter(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const detail = `Nothing that is legal, paid for and reaches ${watchIn(scene).feet} ft`;
  return [say(`${world.name(self)} has no counter.`, 'plain', [], detail)];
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
  return [ask(choiceQuestion({ title, rule: 'counters', hint: 'Both spells are spent' }, options))];
}

export function spendCounter(scene: Scene): Consequence[] {
  const triggerId = watchIn(scene).opponentId;
  const { charges } = held(chosenCounter(scene)).payment;
  return [...charges, { type: 'takeReadied', id: scene.event.self, triggerId }];
}

export function negate(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { opponentId, feet, aimedAtMe } = watchIn(scene);
  const { spell } = incoming(scene);
  const counter = held(chosenCounter(scene));
  const terms = {
    leftId: self,
    rightId: opponentId,
    level: spell.level,
    cause: `${spell.name}, countered`,
  };
  const mayLoop = aimedAtMe && dispelBonus(counter.spell) === null;
  const text = `${world.name(self)} counters ${spell.name} with ${counter.spell.name}.`;
  return [
    say(text, 'magic', [], `It is ${counter.grounds}`),
    tell({ type: 'spellCountered', id: opponentId }),
    ...(mayLoop ? riskLoop(world, terms, feet) : []),
  ];
}

export function askDispelCheck(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { opponentId } = watchIn(scene);
  const dispel = held(watchIn(scene).dispel);
  const dispeller = roller(
    world,
    self,
    { label: 'caster level', value: powerFor(world, self, dispel).casterLevel },
    { label: 'greater', value: dispelBonus(dispel) ?? 0 },
  );
  const check = dispelCheck(
    dispeller,
    powerFor(world, opponentId, incoming(scene).spell).casterLevel,
  );
  return [ask(rollQuestion({ title: `Counter with ${dispel.name}`, rule: 'dispel' }, check))];
}

export function resolveDispel(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { outcome, rolls } = answerIn(scene.event);
  const { name } = incoming(scene).spell;
  if (outcome !== PASS)
    return [say(`${world.name(self)} fails to dispel ${name}.`, 'plain', rolls)];
  return [
    say(`${world.name(self)} dispels ${name} as it is cast.`, 'magic', rolls),
    tell({ type: 'spellCountered', id: watchIn(scene).opponentId }),
  ];
}
