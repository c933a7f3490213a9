import { z } from 'zod';
import { signed } from '../../kernel/text';
import { integer, listOf, name, text } from './fields';

const noted = z.object({ Value: integer, Notes: text }).catch({ Value: null, Notes: '' });
const words = listOf(name);
const modifiers = listOf(z.object({ Name: name, Modifier: integer }));
const powers = listOf(z.object({ Name: text, Usage: text, Content: text }));

export const statBlockSchema = z.object({
  Name: name,
  Type: text,
  Player: text,
  Challenge: text,
  HP: noted,
  AC: noted,
  InitiativeModifier: integer,
  Abilities: z.record(z.string(), integer).catch({}),
  Saves: modifiers,
  Skills: modifiers,
  Speed: words,
  Senses: words,
  Languages: words,
  DamageVulnerabilities: words,
  DamageResistances: words,
  DamageImmunities: words,
  ConditionImmunities: words,
  Traits: powers,
  Actions: powers,
  BonusActions: powers,
  Reactions: powers,
  LegendaryActions: powers,
  MythicActions: powers,
  Description: text,
});
export type StatBlock = z.infer<typeof statBlockSchema>;

/** The app fills these hit dice in when none are typed. */
const PLACEHOLDER_DICE = '1d1+0';

export function hitPointNotes({ HP }: StatBlock): string {
  return HP.Notes.replace(/[()]/g, '') === PLACEHOLDER_DICE ? '' : HP.Notes;
}

/** What the app saves is added to the Dexterity modifier. */
export function initiativeOf({ Abilities: { Dex }, InitiativeModifier }: StatBlock): number | null {
  if (typeof Dex !== 'number') return InitiativeModifier;
  return Math.floor((Dex - 10) / 2) + (InitiativeModifier ?? 0);
}

function joined(parts: readonly (string | number | null)[], separator: string): string {
  return parts.filter((part) => part !== null && part !== '').join(separator);
}

function line(label: string, ...parts: (string | number | null)[]): string {
  const value = joined(parts, ' ');
  return value && `${label} ${value}`;
}

function modifiersText(list: StatBlock['Saves']): string {
  return list.map(({ Name, Modifier }) => `${Name} ${signed(Modifier ?? 0)}`).join(', ');
}

function section(heading: string, list: StatBlock['Traits']): string {
  const paragraphs = list.map(({ Name, Usage, Content }) =>
    joined([joined([Name, Usage && `(${Usage})`], ' '), Content], ': '),
  );
  return paragraphs.length > 0 ? [heading, ...paragraphs].join('\n') : '';
}

export function statBlockText(block: StatBlock, isPlayer: boolean): string {
  const initiative = initiativeOf(block);
  const scores = Object.entries(block.Abilities).map(([ability, score]) => line(ability, score));
  const statistics = [
    block.Name,
    block.Type,
    line(isPlayer ? 'Level' : 'CR', block.Challenge),
    line('Init', initiative === null ? null : signed(initiative)),
    line('AC', block.AC.Value, block.AC.Notes),
    line('hp', block.HP.Value, hitPointNotes(block)),
    line('Speed', block.Speed.join(', ')),
    joined(scores, ', '),
    line('Saves', modifiersText(block.Saves)),
    line('Skills', modifiersText(block.Skills)),
    line('Weaknesses', block.DamageVulnerabilities.join(', ')),
    line('Resist', block.DamageResistances.join(', ')),
    line('Immune', [...block.DamageImmunities, ...block.ConditionImmunities].join(', ')),
    line('Senses', block.Senses.join(', ')),
    line('Languages', block.Languages.join(', ')),
  ];
  return joined(
    [
      joined(statistics, '\n'),
      section('TRAITS', block.Traits),
      section('ACTIONS', block.Actions),
      section('BONUS ACTIONS', block.BonusActions),
      section('REACTIONS', block.Reactions),
      section('LEGENDARY ACTIONS', block.LegendaryActions),
      section('MYTHIC ACTIONS', block.MythicActions),
      block.Description,
    ],
    '\n\n',
  );
}
