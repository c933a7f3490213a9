import { z } from 'zod';
import { points } from '../../../actions/language/quantity';
import { effect } from '../../../actions/nodes/effect';
import { leftToGm, manual } from '../../../actions/nodes/manual';
import { onSelf } from '../../../actions/nodes/targets';
import { usesOf } from '../../../features/abilities/plain-ability';
import { marked } from '../../../features/effects/marks';
import type { WrittenAbility } from '../../../features/records/ability-line';
import { numberAt } from '../../../features/records/scan';
import { MAX_NAME } from '../../../kernel/forms/form';
import { originOf } from '../../../kernel/model/action';
import type { Ability } from '../../../kernel/rules/combat';
import type { World } from '../../../kernel/rules/world';
import { shortened } from '../../../kernel/text';
import { levelOf, profileOf } from '../sheet/nature';
import { printedModifier } from '../sheet/scores';
import { DR_APPLIES } from '../sheet/templates';

const SMITE_MARK = 'smite';
/** The trait of a blow that no damage reduction stops. */
export const SMITING = 'smiting';

const smiteSchema = z.object({
  targetId: z.string(),
  attack: z.int(),
  damage: z.int(),
  guards: z.boolean(),
  meetsReduction: z.boolean().optional(),
});

/** The smite that one creature has called down on another. */
export function smiteOn(
  world: World,
  id: string,
  targetId: string,
): z.infer<typeof smiteSchema> | undefined {
  return marked(world, id, SMITE_MARK)
    .flatMap(({ marks }) => smiteSchema.safeParse(marks?.[SMITE_MARK]).data ?? [])
    .find((smite) => smite.targetId === targetId);
}

/** "smite evil 2/day (+3 attack and AC, +7 damage)". What is not printed comes from Charisma and level. */
export function smite(world: World, id: string, written: WrittenAbility): Ability {
  const { name, parameters } = written;
  const printed = (pattern: RegExp): number | null => numberAt(pattern, parameters.join(', '));
  const attack = printed(/\+(\d+) attack/i) ?? Math.max(0, printedModifier(world, id, 'charisma'));
  const damage = printed(/\+(\d+) damage/i) ?? levelOf(world.sheet(id)) ?? 1;
  const guards = /\bAC\b/.test(parameters.join());
  const meetsReduction = parameters.includes(DR_APPLIES);
  const against =
    name
      .split(' ')
      .at(-1)
      ?.toLowerCase()
      .replace(/^law$/, 'lawful')
      .replace(/^chaos$/, 'chaotic') ?? '';
  return {
    id: written.id,
    name,
    summary: `+${attack} to attack${guards ? ' and AC' : ''} and +${damage} damage against one foe${meetsReduction ? '' : ', past any DR'}`,
    uses: usesOf(written),
    recharge: null,
    targets: 'required',
    performance([targetId]) {
      const origin = originOf(name, { sourceId: id });
      if (!targetId) return { action: [], origin, targets: [] };
      const { alignment, words } = profileOf(world, targetId);
      const marks = { [SMITE_MARK]: { targetId, attack, damage, guards, meetsReduction } };
      const title = shortened(`Smiting ${world.name(targetId)}`, MAX_NAME);
      const doubles =
        guards && ['undead', 'dragon', 'outsider'].some((type) => words.includes(type));
      const action =
        alignment && !alignment.includes(against)
          ? [
              manual.of({
                text: `${world.name(targetId)} is not ${against}, so the smite is wasted.`,
              }),
            ]
          : [
              onSelf([
                effect.of({
                  name: title,
                  marks,
                  origin: `smite/${targetId}`,
                  lasts: { length: [points(1)], unit: 'days' },
                }),
              ]),
              ...(alignment
                ? []
                : [
                    leftToGm(
                      `${world.name(targetId)}’s sheet gives no alignment, so end the smite if it is not ${against}`,
                    ),
                  ]),
              ...(doubles
                ? [leftToGm(`a paladin’s first hit on such a foe deals ${damage} more`)]
                : []),
            ];
      return { action, origin, targets: [{ id: targetId }] };
    },
  };
}
