import { type Capacity, capacityOf, withRoomFor } from '../../../actions/reading/capacity';
import { type Input, toggle } from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import { type Consequence, waiver } from '../../../kernel/model/consequence';
import { refuse } from '../../../kernel/refusal';
import type { World } from '../../../kernel/rules/world';
import { powerFor } from '../sheet/casters';
import { detailsOf } from '../sheet/sheet';

// A form says how many creatures its spell takes, before anything is spent on more.

/** An area is aimed at ground, and catches whoever is there. */
export function targetLimit(world: World, id: string, spell: Spell): Capacity | null {
  if (detailsOf(spell).area) return null;
  return capacityOf(spell.action, powerFor(world, id, spell).casterLevel);
}

function creatures({ most }: Capacity): string {
  return most === 1 ? 'one creature' : `up to ${most} creatures`;
}

export function withLimitSaid(targets: Input<string[]>, limit: Capacity | null): Input<string[]> {
  return limit ? (key) => ({ ...targets(key), hint: `It takes ${creatures(limit)}` }) : targets;
}

/** It shows once more than `most` are ticked. */
export function takesAllInput(most = 1): Input<boolean> {
  return toggle('Let it take them all', false, {
    isRuling: true,
    shownIf: { key: 'targets', is: [], moreThan: most },
  });
}

export interface Aimed {
  /** With room for all its targets, if the GM has allowed that. */
  spell: Spell;
  /** For the preview. */
  lines: string[];
  /** Refuses too many targets, or has the log say that they were allowed. */
  check(forced: boolean): Consequence[];
}

export function aimedAt(
  world: World,
  id: string,
  spell: Spell,
  { length }: readonly string[],
  takesAll: boolean,
): Aimed {
  const limit = length > 1 ? targetLimit(world, id, spell) : null;
  if (!limit || length <= limit.most) return { spell, lines: [], check: () => [] };
  const problem = `${spell.name} takes ${creatures(limit)}, and ${length} are ticked`;
  // The sharing out is still to be asked, so nobody is left out unawares.
  if (limit.isShared) return { spell, lines: [problem], check: () => [] };
  if (!takesAll)
    return {
      spell,
      lines: [problem],
      check: (forced) => (forced ? [] : refuse('unavailable', `${problem}.`, 'targets')),
    };
  return {
    spell: { ...spell, action: withRoomFor(spell.action, length) },
    lines: [`${spell.name} takes all ${length}, by your ruling`],
    check: () => waiver(`${world.name(id)}’s ${spell.name}`, `${length} targets`, problem),
  };
}
