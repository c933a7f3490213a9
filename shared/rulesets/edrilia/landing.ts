import { z } from 'zod';
import { PASS, passed, type Roll } from '../../dice/roll';
import { rollQuestion } from '../../engine/questions';
import { rollerOf } from '../../engine/roller';
import { defineStep } from '../../engine/step';
import type { World } from '../../engine/world';
import { spellSchema } from '../../model/combatant';
import { say, type Consequence } from '../../model/consequence';
import { deliver } from '../../tracker/payload';
import { spellEffect, timerOnCaster } from '../../tracker/spell-parts';
import { powerFor } from './casters';
import { dispelCheck, touchAttack } from './checks';
import { attackRoller, touchArmorClass } from './rollers';
import { detailsOf } from './sheet';
import { amountFor, durationFor, saveDc } from './spells';

const landingSchema = z.object({
  casterId: z.string(),
  spell: spellSchema,
  targetIds: z.array(z.string()),
  effectId: z.string(),
});
type Landing = z.infer<typeof landingSchema>;

function takeEffect(world: World, { casterId, spell, targetIds }: Landing): Consequence[] {
  const { save, onSave, condition, bonuses } = detailsOf(spell);
  const power = powerFor(world, casterId, spell);
  const amount = amountFor(spell, power);
  const duration = durationFor(spell, power);
  const source = { id: casterId, casterLevel: power.casterLevel };
  if (targetIds.length === 0) return timerOnCaster(spell, source, duration);
  const effect = spellEffect(spell, source, { condition, bonuses, duration });
  const dc = saveDc(spell, power);
  return [
    deliver.later({
      sourceId: casterId,
      cause: spell.name,
      targets: targetIds.map((id) => ({ id, share: save === 'none' ? 'full' : 'save' })),
      ...(save !== 'none' && { save: { id: save, dc, share: onSave } }),
      ...(amount ? { amount } : { disturbs: dc }),
      ...(effect && { effect }),
    }),
  ];
}

const takeAttacks = defineStep(
  'edrilia.takeAttacks',
  landingSchema,
  (world, landing, { rolls }) => {
    const { spell, targetIds } = landing;
    const lines = rolls.map((rolled, index) => {
      const target = world.name(targetIds[index] ?? '');
      return say(`${spell.name} ${passed(rolled) ? 'hits' : 'misses'} ${target}.`, 'plain', [
        rolled,
      ]);
    });
    const struck = targetIds.filter((_, index) => rolls[index]?.outcome === PASS);
    return struck.length > 0
      ? [...lines, ...takeEffect(world, { ...landing, targetIds: struck })]
      : lines;
  },
);

const takeDispel = defineStep('edrilia.takeDispel', z.string(), (world, effectId, answer) => {
  const name = world.state.effect.get(effectId)?.name;
  if (answer.outcome !== PASS) return [say(`${name} holds.`, 'plain', answer.rolls)];
  return [say(`${name} is dispelled.`, 'magic', answer.rolls), { type: 'endEffect', effectId }];
});

/** A caster needs no check against a spell of their own. */
export function dispelsOwn(world: World, { casterId, effectId }: Landing): boolean {
  return world.state.effect.get(effectId)?.sourceId === casterId;
}

/** Null unless the spell is a dispel with another's spell left to work on. */
export function rollToDispel(world: World, landing: Landing): Roll | null {
  const { casterId, spell, effectId } = landing;
  const dispelled = !dispelsOwn(world, landing) && world.state.effect.get(effectId)?.spell;
  const level = { label: 'caster level', value: powerFor(world, casterId, spell).casterLevel };
  return dispelled ? dispelCheck(rollerOf(world, casterId, level), dispelled.casterLevel) : null;
}

export function rollToTouch(world: World, casterId: string, targetId: string): Roll {
  const attacker = { ...attackRoller(world, casterId), label: `At ${world.name(targetId)}` };
  return touchAttack(attacker, touchArmorClass(world, targetId));
}

export function land(world: World, landing: Landing): Consequence[] {
  const { casterId, spell, targetIds, effectId } = landing;
  if (dispelsOwn(world, landing)) {
    const text = `${world.state.effect.get(effectId)?.name} is dispelled.`;
    return [
      say(text, 'magic', [], 'One’s own spell needs no check'),
      { type: 'endEffect', effectId },
    ];
  }
  const check = rollToDispel(world, landing);
  if (check) {
    const dispelled = world.state.effect.get(effectId)?.spell;
    return [
      takeDispel.after(
        rollQuestion(
          {
            title: `Dispelling ${dispelled?.name}`,
            rule: 'dispel',
            cancelLabel: 'The dispel is wasted',
          },
          check,
        ),
        effectId,
      ),
    ];
  }
  if (!detailsOf(spell).attack || targetIds.length === 0) return takeEffect(world, landing);
  const attacks = targetIds.map((id) => rollToTouch(world, casterId, id));
  return [
    takeAttacks.after(
      rollQuestion(
        {
          title: `Touch attack with ${spell.name}`,
          rule: 'landing',
          cancelLabel: 'The spell is wasted',
        },
        ...attacks,
      ),
      landing,
    ),
  ];
}

export const landingSteps = [takeAttacks, takeDispel];
