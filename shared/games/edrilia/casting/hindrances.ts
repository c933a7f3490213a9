import type { Spell } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import type { Risk } from '../sheet/action-checks/miscasting';
import { casterFor, powerFor } from '../sheet/casters';
import { type Cause, STRAINS } from '../sheet/checks';
import { CLASSES } from '../sheet/classes';
import type { ScoreId } from '../sheet/conditions';
import { lentBy } from '../sheet/lent';
import { hasFeat, isVerbal } from '../sheet/metamagic';
import { isUntouched, scoreChange } from '../sheet/scores';
import { isSpellLike, statsOf } from '../sheet/sheet';

// What the effects on a caster put in the way of a spell.

const DEAFNESS: Risk = { percent: 20, cause: 'deafness' };

function isSpoken(world: World, id: string, spell: Spell): boolean {
  return isVerbal(spell) && !isSpellLike(spell) && powerFor(world, id, spell).source !== 'psychic';
}

export function isGagged(world: World, id: string, spell: Spell): boolean {
  return world.hasCondition(id, 'silenced') && isSpoken(world, id, spell);
}

/** Only a score that has been lowered is held against a spell. The sheet's own is the GM's affair. */
function scoreBar(world: World, id: string, spell: Spell): string | null {
  if (isUntouched(world, id)) return null;
  const classId = casterFor(world, id, spell)?.classId;
  if (!classId) return null;
  const { ability } = CLASSES[classId];
  const change = scoreChange(world, id, ability.toLowerCase() as ScoreId);
  if (change >= 0) return null;
  const printed = statsOf(world, id).classes.find((entry) => entry.class === classId)?.ability;
  const [score, needed] = [Math.max(1, (printed ?? 10) + change), 10 + spell.level];
  return score < needed ? `Needs ${ability} ${needed}, and has ${score}` : null;
}

/** Why the spell cannot be cast, whatever metamagic goes on it. */
export function castingBar(world: World, id: string, spell: Spell): string | null {
  const barring = world.effectsOn(id).find((effect) => {
    const [barred] = lentBy([effect], 'barsCasting');
    return barred === 'all' || (barred === 'spells' && !isSpellLike(spell));
  });
  return barring ? `Cannot cast: ${barring.name}` : scoreBar(world, id, spell);
}

/** Why the spell cannot be cast as it is. */
export function hindranceTo(world: World, id: string, spell: Spell): string | null {
  return castingBar(world, id, spell) ?? (isGagged(world, id, spell) ? 'Silenced' : null);
}

export function risksTo(world: World, id: string, spell: Spell): Risk[] {
  const needsFreeHands = (): boolean =>
    powerFor(world, id, spell).source === 'arcane' && !hasFeat(spell, 'still');
  const lent = world.effectsOn(id).flatMap((effect) =>
    lentBy([effect], 'spellFailure')
      .filter(({ isArcane }) => !isArcane || needsFreeHands())
      .map(({ percent }) => ({ percent, cause: effect.name })),
  );
  const isDeaf = world.hasCondition(id, 'deafened') && isSpoken(world, id, spell);
  return isDeaf ? [...lent, DEAFNESS] : lent;
}

export function distractionsOf(world: World, id: string): Cause[] {
  return world
    .effectsOn(id)
    .flatMap((effect) =>
      lentBy([effect], 'distracts').map(({ dc = effect.dc ?? 10 }) =>
        STRAINS.distracted(effect.name, dc),
      ),
    );
}
