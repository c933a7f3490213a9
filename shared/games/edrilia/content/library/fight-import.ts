import { type CreatureRecord, given } from '../../../../features/records/records';
import type { Values } from '../../../../kernel/forms/field';

/** All that a sheet has for the fight around the magic. */
export function fightFromRecord({
  combat,
  abilities,
  flatFootedAc,
  deflection,
  perception,
  baseAttack,
  xp,
}: CreatureRecord): Values {
  const { kind, ...lines } = combat;
  const { str, dex, int, wis, cha } = abilities;
  const scores = { strength: str, dexterity: dex, intelligence: int, wisdom: wis, charisma: cha };
  const values = {
    ...lines,
    ...scores,
    creatureType: kind,
    finesse: /weapon finesse/i.test(lines.feats),
  };
  return given({
    ...Object.fromEntries(Object.entries(values).map(([key, value]) => [key, value || null])),
    flatFootedAc,
    deflection,
    perception,
    baseAttack,
    xp,
  });
}
