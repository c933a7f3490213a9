import { readAbilities } from '../../shared/features/records/ability-line';
import { readAttackLine } from '../../shared/features/records/attack-line';
import { readKind, withTraits } from '../../shared/features/records/creature-traits';
import { readDefenceLine } from '../../shared/features/records/defence-line';
import { readManeuverLine } from '../../shared/features/records/maneuver-line';
import type { CombatLines } from '../../shared/features/records/records';
import type { Values } from '../../shared/kernel/forms/field';

type Lines = Pick<
  CombatLines,
  'kind' | 'melee' | 'ranged' | 'cmb' | 'cmd' | 'defences' | 'abilities'
>;

/** What `spellclock read` prints of a creature's attacks and defences: all as printed, before any condition. */
export function combatFacts(
  { kind, melee, ranged, cmb, cmd, defences, abilities }: Lines,
  isMindless = false,
): Values {
  const words = [...readKind(kind).words, ...(isMindless ? ['mindless'] : [])];
  const {
    spellResistance,
    fastHealing,
    regeneration,
    damageReduction,
    resistances,
    immunities,
    vulnerabilities,
  } = withTraits(readDefenceLine(defences), words);
  const attacks = [
    ...readAttackLine(melee, 'melee').attacks,
    ...readAttackLine(ranged, 'ranged').attacks,
  ];
  return {
    cmb: readManeuverLine(cmb)?.usual ?? null,
    cmd: readManeuverLine(cmd)?.usual ?? null,
    spellResistance,
    fastHealing,
    regeneration,
    damageReduction: damageReduction.map(({ amount, bypass }) => ({ amount, bypass })),
    resistances,
    immunities,
    vulnerabilities,
    attacks,
    abilities: readAbilities(abilities).map(({ name }) => name),
  };
}

export function linesIn(values: Values): Lines {
  const line = (key: string): string => String(values[key] ?? '');
  return {
    kind: `${line('creatureType')} ${line('body')}`,
    melee: line('melee'),
    ranged: line('ranged'),
    cmb: line('cmb'),
    cmd: line('cmd'),
    defences: line('defences'),
    abilities: line('abilities'),
  };
}
