import { usesOf, plainAbility } from '../../../features/abilities/plain-ability';
import type { WrittenAbility } from '../../../features/records/ability-line';
import { formulaAt } from '../../../features/records/scan';
import { d } from '../../../kernel/dice/notation';
import type { Ability } from '../../../kernel/rules/combat';
import type { World } from '../../../kernel/rules/world';
import { profileOf } from '../sheet/nature';
import type { AbilityReader } from './ability-reader';
import { afflictionKind, afflicting } from './afflictions';
import { special } from './specials';

/** Unless its text says otherwise, a breath allows Reflex for half, and a dragon's comes back in 1d4 rounds. */
const loneBreath = (world: World, id: string, written: WrittenAbility): Ability[] => {
  const isDragon = profileOf(world, id).words.includes('dragon');
  const inProse = formulaAt(/every (\S+) rounds/.exec(written.prose)?.[1]);
  const recharge =
    written.recharge ?? inProse ?? (isDragon && !written.uses ? { dice: d(4), bonus: 0 } : null);
  const save =
    written.save && written.amount
      ? { ...written.save, name: written.save.name || 'ref', share: written.save.share ?? 'half' }
      : written.save;
  const isBare = written.amount !== null && !/ /.test(written.amount);
  const gas = afflictionKind(written) && afflicting(world, id, written);
  if (gas) return gas.map((each) => ({ ...each, uses: usesOf(written), recharge }));
  return [
    plainAbility(world, id, {
      ...written,
      recharge,
      save,
      amount: isBare ? `${written.amount} damage` : written.amount,
    }),
  ];
};

/** A dragon has one breath, whatever it breathes, so one with no limit of its own waits for the first. */
export const breath: AbilityReader = (world, id, written) => {
  const first = special(world, id, 'breath-weapon');
  const isSecond =
    first && first !== written && !written.uses && profileOf(world, id).words.includes('dragon');
  if (!isSecond) return loneBreath(world, id, written);
  const recharge = written.recharge ?? first.recharge;
  return loneBreath(world, id, { ...written, recharge }).map((each) => ({
    ...each,
    rechargesWith: first.id,
  }));
};
