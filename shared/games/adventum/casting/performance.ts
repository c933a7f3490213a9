import { fixed } from '../../../actions/language/quantity';
import { effect } from '../../../actions/nodes/effect';
import { manual } from '../../../actions/nodes/manual';
import { onChosen, onSelf } from '../../../actions/nodes/targets';
import { perform } from '../../../actions/running/interpreter';
import { amountNode } from '../../../actions/writing/blow';
import { attemptIn } from '../../../features/casting/caster';
import { onTargets } from '../../../features/casting/targets';
import { lift, marked } from '../../../features/effects/marks';
import { spellForPlayers } from '../../../features/players/secrets';
import { formulaSchema } from '../../../kernel/dice/notation';
import {
  asTargets,
  originOf,
  type Action,
  type ActionNode,
  type Origin,
} from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import { logLine, MAGICAL, type Consequence } from '../../../kernel/model/consequence';
import type { World } from '../../../kernel/rules/world';
import { PIERCING } from '../combat/defences';
import { MARKS, statsOf } from '../sheet/sheet';
import type { Attempt, Scene, Twist } from './attempt';
import { AN_HOUR } from './short-form';

// Side effects and quirks are written into the spell's action as it is released.

const FAILURE_BURN = '1d4';

function burn(dice: string, cause: string): ActionNode {
  return amountNode('damage', [fixed(formulaSchema.parse(dice))], {
    cause,
    traits: [MAGICAL, PIERCING],
  });
}

function twistAction({ does, dice, label, text, isQuirk, colour }: Twist): Action {
  switch (does) {
    case 'light':
      return [onSelf([effect.of({ name: `Glowing ${colour}`.trim(), lasts: AN_HOUR })])];
    case 'heal':
      return [
        onChosen([amountNode('healing', [fixed(formulaSchema.parse(dice))], { cause: label })]),
      ];
    case 'burn':
      return [(isQuirk ? onChosen : onSelf)([burn(dice, label)])];
    case 'misdirect':
      return isQuirk
        ? [
            onSelf([
              effect.of({ name: 'Next spell misdirected', marks: { [MARKS.misdirected]: true } }),
            ]),
          ]
        : [];
    default:
      return isQuirk && text ? [manual.of({ text: `${label}: ${text}.` })] : [];
  }
}

function twisted({ spell, settled, failed }: Attempt): Action {
  const twists = settled.filter(({ does }) => does !== 'heal').flatMap(twistAction);
  // Healing comes last, or it would be lost on a target who is not hurt yet.
  const healing = settled.filter(({ does }) => does === 'heal').flatMap(twistAction);
  if (failed) return [onSelf([burn(FAILURE_BURN, 'Arcane Burn')]), ...twists, ...healing];
  return [...twists, ...spell.action, ...healing];
}

/** The game has no dispelling, so what a spell leaves behind has no spell level. */
export function spellOrigin(world: World, id: string, { name }: Spell): Origin {
  return originOf(name, { sourceId: id, casterLevel: statsOf(world, id).duelLevel });
}

export function release(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const attempt = attemptIn(scene);
  const { spell, targetIds, failed } = attempt;
  const performed = perform({
    action: twisted(attempt),
    origin: spellOrigin(world, self, spell),
    targets: asTargets(targetIds),
  });
  if (failed) return [performed];
  const line = logLine(`${spell.name} takes effect${onTargets(world, self, targetIds)}.`, 'magic');
  return [
    ...lift(marked(world, self, MARKS.misdirected).slice(0, 1)),
    spellForPlayers(line, world, self, 'casts', spell.name),
    performed,
  ];
}
