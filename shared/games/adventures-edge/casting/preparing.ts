import { penalty } from '../../../actions/numbers/bonuses';
import { attemptIn } from '../../../features/casting/caster';
import { onTargets } from '../../../features/casting/targets';
import { mishapForPlayers, spellForPlayers } from '../../../features/players/secrets';
import { passed } from '../../../kernel/dice/roll';
import {
  ask,
  count,
  damage,
  impose,
  logLine,
  type Consequence,
} from '../../../kernel/model/consequence';
import { plainEffect } from '../../../kernel/model/effect';
import { answerIn, rollsIn } from '../../../kernel/rules/machine';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rowOf } from '../../../kernel/rules/tables';
import { disciplineRoll } from '../sheet/checks';
import { EDGE } from '../sheet/conditions';
import { mishapRoll, type Mishap } from '../sheet/mishap-table';
import { settingsOf } from '../sheet/settings';
import { FATIGUE, MAGIC_SPENT, magicLeft, STUN } from '../sheet/sheet';
import { skillRoller, type Scene } from './attempt';

const TIRING_LEVEL = 5;

/** A line about the caster and the spell in hand. */
export function report(
  write: (caster: string, spell: string) => string,
  tone: 'plain' | 'magic' | 'danger' = 'plain',
): (scene: Scene) => Consequence[] {
  return (scene) => {
    const { world, self } = scene.event;
    return [logLine(write(world.name(self), attemptIn(scene).spell.name), tone)];
  };
}

/** The players saw the spell being prepared, so they see it end. */
export function reportLoss(
  write: (caster: string, spell: string) => string,
  tone: 'plain' | 'danger' = 'plain',
): (scene: Scene) => Consequence[] {
  return (scene) => {
    const { world, self } = scene.event;
    const { name } = attemptIn(scene).spell;
    const line = logLine(write(world.name(self), name), tone);
    return [spellForPlayers(line, world, self, 'stops casting', name)];
  };
}

export function reportProgress(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, done, needed, targetIds } = attemptIn(scene);
  const aim = onTargets(world, self, targetIds);
  const line = logLine(
    `${world.name(self)} prepares ${spell.name}${aim}: ${done} of ${needed}.`,
    'magic',
  );
  return [spellForPlayers(line, world, self, 'prepares', spell.name)];
}

export function askDiscipline(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell } = attemptIn(scene);
  const heading = {
    title: 'Discipline check',
    rule: 'disruption',
    hint: `${world.name(self)} was distracted while preparing ${spell.name}`,
    cancelLabel: 'Waive the check',
  };
  const roll = disciplineRoll(skillRoller(world, self, 'discipline'), spell.level);
  return [ask(rollQuestion(heading, roll))];
}

export function reportDiscipline(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const rolls = rollsIn(scene.event);
  const holds = rolls.every(passed);
  const text = `${world.name(self)} ${holds ? 'keeps' : 'loses'} hold of ${attemptIn(scene).spell.name}.`;
  return [logLine(text, holds ? 'plain' : 'danger', rolls)];
}

export function askMishap(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, stunned } = attemptIn(scene);
  const heading = {
    title: 'Mishap',
    rule: 'mishaps',
    hint: stunned
      ? `${spell.name} is lost already, so no row can save it`
      : `${spell.name} goes wrong`,
    cancelLabel: 'Just lose the spell',
  };
  return [
    ask(rollQuestion(heading, mishapRoll(self, world.name(self), settingsOf(world).mishaps))),
  ];
}

/** A stunned caster has lost the spell already, so the rows that would save it do nothing. */
export function mishapIn(scene: Scene): Mishap {
  const mishap = rowOf(settingsOf(scene.event.world).mishaps, answerIn(scene.event).outcome);
  const wouldSurvive = mishap.spell === 'mishandled' || mishap.spell === 'errant';
  if (!wouldSurvive || !attemptIn(scene).stunned) return mishap;
  return { ...mishap, spell: 'lost-free', text: 'nothing more happens, and the Magic is kept' };
}

export function spendMagic(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, errant } = attemptIn(scene);
  // An errant spell was paid for as it tore loose.
  if (errant) return [];
  return [
    count(self, MAGIC_SPENT, Math.min(1, magicLeft(world, self))),
    count(self, FATIGUE, spell.level >= TIRING_LEVEL ? 1 : 0),
  ];
}

function backlashOf(scene: Scene, { label, damage: wounds, stun, block }: Mishap): Consequence[] {
  const { world, self } = scene.event;
  const { spell } = attemptIn(scene);
  const isBlocked = world.effectsOn(self).some(({ onlyForSpellId }) => onlyForSpellId === spell.id);
  const effect = plainEffect(`${label} on ${spell.name}`, { kind: 'rest' });
  const plan = { ...effect, bonuses: penalty(1, EDGE), onlyForSpellId: spell.id };
  return [
    count(self, STUN, stun),
    ...(block && !isBlocked ? [impose(plan, [self])] : []),
    ...(wounds > 0 ? [damage(self, wounds, label)] : []),
  ];
}

export function sufferMishap(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const mishap = mishapIn(scene);
  const costsMagic = mishap.spell === 'lost' || mishap.spell === 'errant';
  const text = `${mishap.label} for ${world.name(self)}${mishap.text && `: ${mishap.text}`}.`;
  const stun = mishap.stun > 0 ? `${mishap.stun} Stun` : undefined;
  return [
    mishapForPlayers(logLine(text, 'danger', rollsIn(scene.event), stun), world, self),
    ...(costsMagic ? spendMagic(scene) : []),
    ...backlashOf(scene, mishap),
  ];
}
