import type { Boosts } from '../../../actions/language/boosts';
import { doubled } from '../../../actions/language/quantity';
import { spanSchema } from '../../../actions/language/span';
import { mapNodes } from '../../../actions/language/tree';
import type { Action } from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import { type Feat, levelsAdded, type Metamagic } from './feats';
import { type Details, detailsOf } from './sheet';

// What each feat does to a spell. Those that bear on its action are functions from one tree to another.

function boosting(boost: Boosts[number]): (action: Action) => Action {
  return (action) =>
    mapNodes(action, (node) =>
      Array.isArray(node.boosts) ? { ...node, boosts: [...node.boosts, boost] } : node,
    );
}

/** A stun that follows a blast is no part of the spell's own duration. */
function extended(action: Action): Action {
  return mapNodes(action, (node) => {
    const lasts = spanSchema.safeParse(node.lasts).data;
    if (!lasts || node.isAside) return node;
    return { ...node, lasts: { ...lasts, length: doubled(lasts.length) } };
  });
}

const ON_THE_TREE: Partial<Record<Feat, (action: Action) => Action>> = {
  empower: boosting('half again'),
  maximize: boosting('most'),
  extend: extended,
};

export function hasFeat(spell: Spell, feat: Feat): boolean {
  return detailsOf(spell).metamagic.includes(feat);
}

export function metamagicAction(spell: Spell): Action {
  return detailsOf(spell).metamagic.reduce(
    (action, feat) => ON_THE_TREE[feat as Feat]?.(action) ?? action,
    spell.action,
  );
}

/** The same spell with more feats on it. */
export function withMetamagic(spell: Spell, more: Metamagic): Spell {
  if (levelsAdded(more) === 0) return spell;
  const { metamagic, heightenedBy } = detailsOf(spell);
  return {
    ...spell,
    details: {
      ...spell.details,
      metamagic: [...new Set([...metamagic, ...more.metamagic])],
      heightenedBy: Math.min(9, heightenedBy + more.heightenedBy),
    },
  };
}

/** The level that it is paid for at, and that concentration feels. */
export function slotLevel(spell: Spell): number {
  return spell.level + levelsAdded(detailsOf(spell));
}

/** The level that it works at, which only Heighten raises. */
export function workingLevel(spell: Spell): number {
  return spell.level + detailsOf(spell).heightenedBy;
}

export function isVerbal(spell: Spell): boolean {
  return detailsOf(spell).verbal && !hasFeat(spell, 'silent');
}

export function castingTime(spell: Spell): Details['time'] {
  const { time, rounds } = detailsOf(spell);
  return hasFeat(spell, 'quicken') && (time !== 'rounds' || rounds === 1) ? 'swift' : time;
}

export function areaOf(spell: Spell): { shape: string; feet: number } | null {
  const { shape, across } = detailsOf(spell);
  return shape ? { shape, feet: across * (hasFeat(spell, 'widen') ? 2 : 1) } : null;
}
