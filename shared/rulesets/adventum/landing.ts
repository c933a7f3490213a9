import { attemptIn } from '../../engine/caster';
import type { World } from '../../engine/world';
import type { HarmKind } from '../../model/combatant';
import { impose, MAGICAL, say, type Consequence } from '../../model/consequence';
import { plainEffect, type Duration } from '../../model/effect';
import { HOUR } from '../../text';
import { lift, mark, marked } from '../../tracker/marks';
import { amountOf, deliver } from '../../tracker/payload';
import { toldOfSpell } from '../../tracker/secrets';
import { formulaIn } from '../../tracker/spell-parts';
import { onTargets } from '../../tracker/targets';
import type { Scene, Twist } from './attempt';
import { caveatsOf, detailsOf, MARKS, type Part } from './sheet';
import { PIERCING } from './soaking';

const AN_HOUR: Duration = { kind: 'seconds', seconds: HOUR };
const FAILURE_BURN = '1d4';

interface Casting {
  casterId: string;
  targetIds: string[];
}

function amountTo(
  { casterId, targetIds }: Casting,
  kind: HarmKind,
  typed: string,
  cause: string,
  ...traits: string[]
): Consequence[] {
  const formula = formulaIn(typed);
  if (!formula || targetIds.length === 0) return [];
  const targets = targetIds.map((id) => ({ id, share: 'full' as const }));
  const amount = { ...amountOf(kind, formula), traits: [MAGICAL, ...traits] };
  return [deliver.later({ sourceId: casterId, cause, targets, amount })];
}

function burn(casting: Casting, typed: string, cause: string): Consequence[] {
  return amountTo(casting, 'damage', typed, cause, PIERCING);
}

function applyTwist(
  casting: Casting,
  { does, dice, label, text, isQuirk, colour }: Twist,
): Consequence[] {
  const { casterId } = casting;
  switch (does) {
    case 'light':
      return [mark(casterId, `Glowing ${colour}`.trim(), AN_HOUR, {})];
    case 'heal':
      return amountTo(casting, 'healing', dice, label);
    case 'burn':
      return burn(isQuirk ? casting : { casterId, targetIds: [casterId] }, dice, label);
    case 'misdirect':
      return isQuirk
        ? [
            mark(
              casterId,
              'Next spell misdirected',
              { kind: 'manual' },
              { [MARKS.misdirected]: true },
            ),
          ]
        : [];
    default:
      return isQuirk && text ? [say(`${label}: ${text}.`)] : [];
  }
}

function lastingOf(casting: Casting, spellName: string, part: Part): Consequence[] {
  const { name, does, dice, passive } = part;
  const isWard = does === 'ward' && dice !== '';
  if (!isWard && !passive) return [];
  const plan = {
    ...plainEffect(isWard ? spellName : name, AN_HOUR),
    sourceId: casting.casterId,
    marks: isWard ? { [MARKS.ward]: dice } : undefined,
  };
  return [impose(plan, casting.targetIds)];
}

function applyPart(casting: Casting, spellName: string, part: Part): Consequence[] {
  const { does, dice } = part;
  return [
    ...(does === 'damage' || does === 'healing' ? amountTo(casting, does, dice, spellName) : []),
    ...lastingOf(casting, spellName, part),
    ...caveatsOf(part).map((caveat) => say(`${caveat}.`)),
  ];
}

function spentMisdirection(world: World, id: string): Consequence[] {
  return lift(marked(world, id, MARKS.misdirected).slice(0, 1));
}

export function release(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, targetIds, settled, failed } = attemptIn(scene);
  const casting = { casterId: self, targetIds };
  const applied = (twists: Twist[]): Consequence[] =>
    twists.flatMap((twist) => applyTwist(casting, twist));
  const twists = applied(settled.filter(({ does }) => does !== 'heal'));
  // Healing comes last, or it would be lost on a target who is not hurt yet.
  const healing = applied(settled.filter(({ does }) => does === 'heal'));
  if (failed) {
    const burnt = burn({ casterId: self, targetIds: [self] }, FAILURE_BURN, 'Arcane Burn');
    return [...burnt, ...twists, ...healing];
  }
  return [
    ...spentMisdirection(world, self),
    toldOfSpell(
      say(`${spell.name} takes effect${onTargets(world, self, targetIds)}.`, 'magic'),
      world,
      self,
      'casts',
      spell.name,
    ),
    ...twists,
    ...detailsOf(spell).parts.flatMap((part) => applyPart(casting, spell.name, part)),
    ...healing,
  ];
}
