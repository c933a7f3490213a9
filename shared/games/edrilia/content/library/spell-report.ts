import type { Finding, OnSave } from '../../../../actions/language/findings';
import { atLevel } from '../../../../actions/language/quantity';
import { SECONDS, type Span } from '../../../../actions/language/span';
import { FALLEN, ifNode } from '../../../../actions/nodes/if';
import { LEFT_TO_YOU } from '../../../../actions/nodes/manual';
import { coverageOf, findingsOf } from '../../../../actions/reading/findings';
import { sumOf } from '../../../../kernel/dice/roll';
import type { Spell } from '../../../../kernel/model/combatant';
import type { Ruleset } from '../../../../kernel/rules/ruleset';
import { areaOf, metamagicAction } from '../../sheet/metamagic';
import { USUAL_VICTIM } from '../../sheet/nature';
import { detailsOf } from '../../sheet/sheet';
import { rangeInFeet } from '../../sheet/spells';

/** What `spellclock spell --json` prints. Programs read it, so no key may go or change its meaning. */
export interface SpellReport {
  name: string;
  rangeFeet: number | null;
  area: { shape: string; feet: number } | null;
  save: string | null;
  onSave: OnSave | null;
  spellResistance: boolean;
  rounds: number | null;
  damage: { dice: string; type: string | null; times: number }[];
  healing: string | null;
  conditions: string[];
  bonuses: { stat: string; type: string; value: number; against?: string }[];
  leftToGm: string[];
}

/** Null for a duration that is rolled. */
function roundsIn(
  { secondsPerRound }: Ruleset,
  { length, unit }: Span,
  casterLevel: number,
): number | null {
  const { dice, modifiers } = atLevel(length, casterLevel);
  return dice.length > 0
    ? null
    : sumOf(modifiers) * (unit === 'rounds' ? 1 : SECONDS[unit] / secondsPerRound);
}

/** What enhances armor has a type of its own only so that it stacks with what enhances skin. */
function bookType(type: string): string {
  return type.endsWith(' enhancement') ? 'enhancement' : type;
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** What a spell does to an ordinary living target who fails every save, read from the tree that play runs. */
export function spellReport(ruleset: Ruleset, spell: Spell, casterLevel: number): SpellReport {
  const action = metamagicAction(spell);
  const findingsOn = (is: readonly string[]): Finding[] =>
    findingsOf(action, { ruleset, casterLevel, is });
  const usual = findingsOn(USUAL_VICTIM);
  // A spell that passes over a humanoid is told of the kind of creature that it is for.
  const findings = usual.some(({ is }) => is !== 'manual')
    ? usual
    : findingsOn([...USUAL_VICTIM, FALLEN, ...ifNode.in(action).flatMap(({ is }) => is)]);
  const found = <Is extends Finding['is']>(is: Is): Extract<Finding, { is: Is }>[] =>
    distinct(findings.filter((each): each is Extract<Finding, { is: Is }> => each.is === is));
  const { range, ignoresSr } = detailsOf(spell);
  const [[save], [duration]] = [found('save'), found('duration')];
  const left = found('manual').map(({ text }) => text.replace(LEFT_TO_YOU, ''));
  return {
    name: spell.name,
    rangeFeet: range === 'touch' ? null : rangeInFeet(spell, casterLevel),
    area: areaOf(spell),
    save: save?.save ?? null,
    onSave: save?.onSave ?? null,
    spellResistance: !ignoresSr && range !== 'personal',
    rounds: duration ? roundsIn(ruleset, duration.span, casterLevel) : null,
    damage: found('damage').map(({ dice, type, times }) => ({ dice, type, times })),
    healing: found('healing')[0]?.dice ?? null,
    conditions: found('condition').map(({ id }) => id),
    bonuses: found('bonus').map(({ stat, type, value, against }) => ({
      stat,
      type: bookType(type),
      value,
      ...(against && { against }),
    })),
    leftToGm:
      left.length === 0 && coverageOf(spell.action) === 'none'
        ? [`what ${spell.name} does.`]
        : left,
  };
}
