import { readAttackLine } from '../../features/records/attack-line';
import { immunityKey } from '../../features/records/creature-traits';
import { clipped } from '../../features/records/prose';
import { type CombatLines, NO_COMBAT } from '../../features/records/records';
import { before, flattened, FORMULA } from '../../features/records/scan';
import { MAX_ABILITIES } from '../../features/sheets/fight-fields';
import type { Attack } from '../../kernel/model/attack';
import type { StatBlock } from './stat-block';

// Its actions are free text: a Pathfinder line, or a sentence in any language with "+4" and "5 (1d6 + 2)" in it.

type Power = StatBlock['Actions'][number];

const TO_HIT = /^([^:]{0,60}): ?\W{0,2}([+-] ?\d{1,2})(?!\d)/;
const DAMAGE = new RegExp(
  `\\d+ \\((${FORMULA})\\)(?: (acid|cold|fire|force|lightning|thunder|bludgeoning|piercing|slashing))?`,
  'gi',
);
const FROM_AFAR = /^(?!.*(?:melee|cuerpo)).*(?:ranged|distan[cz]|fernkampf)/i;

function attackIn({ Name, Content }: Power): { kind: Attack['kind']; line: string } | null {
  const text = flattened(Content.replace(/[*_]/g, ''));
  const printed = [text, `${Name} ${text}`].find((line) => {
    const { attacks, unread } = readAttackLine(line, 'melee');
    return attacks.length > 0 && unread.length === 0;
  });
  if (printed)
    return {
      kind: /^ranged/i.test(Name) || /^ranged/i.test(text) ? 'ranged' : 'melee',
      line: printed.replace(/^(?:melee|ranged):? /i, ''),
    };
  const [, label = '', bonus] = TO_HIT.exec(text) ?? [];
  const [main, next] = text.matchAll(DAMAGE);
  if (!bonus || !main) return null;
  const isAdded =
    next && /^[^.]{0,30}plus $/.test(text.slice(main.index + main[0].length, next.index));
  const last = isAdded ? next : main;
  const parts = [main, ...(isAdded ? [next] : [])].map(([, dice = '', type = '']) =>
    `${dice.replaceAll(' ', '')} ${immunityKey(type.toLowerCase())}`.trim(),
  );
  const hasMore = /[.,] ?\p{L}|\d/u.test(text.slice(last.index + last[0].length));
  const name = Name.replace(/\(.*|[,;.]| (?:or|and) /g, ' ')
    .trim()
    .toLowerCase();
  return {
    kind: FROM_AFAR.test(label) ? 'ranged' : 'melee',
    line: `${name} ${bonus} (${[...parts, ...(hasMore ? ['the rest of its text'] : [])].join(' plus ')})`,
  };
}

function abilityLine({ Name, Usage, Content }: Power): string {
  const [name, usage] = [Name, Usage].map((part) => flattened(part).replace(/[:,;]/g, ' '));
  return `${name}${usage && ` (${usage})`}: ${clipped(flattened(Content), 900)}`;
}

export function combatOf(block: StatBlock): CombatLines {
  const actions = [
    ...block.Actions,
    ...block.BonusActions,
    ...block.Reactions,
    ...block.LegendaryActions,
  ].map((power) => ({ power, attack: attackIn(power) }));
  const line = (kind: Attack['kind']): string =>
    actions.flatMap(({ attack }) => (attack?.kind === kind ? attack.line : [])).join(' or ');
  const used = [
    ...actions.flatMap(({ power, attack }) => (attack ? [] : power)),
    ...block.Traits.filter(({ Usage }) => Usage),
  ];
  const labelled = (label: string, items: readonly string[]): string[] =>
    items.map((item) => (/^(?:dr|sr) ?\d/i.test(item) ? item : `${label} ${item}`));
  return {
    ...NO_COMBAT,
    speed: block.Speed.join(', '),
    kind: /^(?:[lnc][gne]|n) /i.test(block.Type) ? block.Type : before(/,(?![^(]*\))/, block.Type),
    melee: line('melee'),
    ranged: line('ranged'),
    defences: [
      ...labelled('Immune', [...block.DamageImmunities, ...block.ConditionImmunities]),
      ...labelled('Resist', block.DamageResistances),
      ...labelled('Vulnerable to', block.DamageVulnerabilities),
    ].join('; '),
    abilities: clipped(
      used
        .filter(({ Name }) => Name)
        .map(abilityLine)
        .join('\n'),
      MAX_ABILITIES,
    ),
  };
}
