import {
  blankSpell,
  usualLevel,
  type Records,
  type SpellRecord,
} from '../../features/records/records';
import { comparable, listed } from '../../kernel/text';
import { plainText } from './html';
import type { PsrdSpell } from './schema';

/** Descriptors are not among them: a spell that has none prints none. */
const INHERITED = [
  'castingTime',
  'components',
  'range',
  'area',
  'duration',
  'savingThrow',
  'spellResistance',
] as const;
const ESSENTIALS = [
  ['school', 'school'],
  ['level', 'level'],
  ['castingTime', 'casting time'],
  ['range', 'range'],
  ['duration', 'duration'],
] as const;
/** Real chains are three long. The limit also ends a circle. */
const LONGEST_CHAIN = 8;
const FUNCTIONS_LIKE =
  /\b(?:functions|works) (?:[a-z]{1,12} )?(?:like|as) (?:an? |the )?<(?:i|em|a)\b[^<>]{0,200}>([^<]{1,80})</i;

const plain = (html: string | undefined): string | null => plainText(html ?? '') || null;

/** "Dispel Magic, Greater" is "greater dispel magic" in running text. */
function lookupKey(name: string): string {
  return comparable(name.split(',').reverse().join(' '));
}

function ownFields(spell: PsrdSpell): SpellRecord {
  const levels = Object.fromEntries(
    spell.levels.map((each) => [comparable(each.class), each.level]),
  );
  const components = spell.components.map(({ type = '', text }) =>
    text ? `${type} (${text})` : type,
  );
  const area = spell.effects.find(({ name }) => name === 'Area');
  return {
    ...blankSpell(plain(spell.name) ?? spell.name),
    school: plain(spell.school)?.toLowerCase() ?? null,
    level: usualLevel(levels),
    levels,
    descriptors: plain(spell.descriptor_text),
    castingTime: plain(spell.casting_time),
    components: plain(spell.component_text ?? components.join(', ')),
    range: plain(spell.range),
    area: plain(area?.text),
    duration: plain(spell.duration),
    savingThrow: plain(spell.saving_throw),
    spellResistance: plain(spell.spell_resistance),
    summary: plain(spell.description),
  };
}

export interface ReadSpell {
  own: SpellRecord;
  /** The spell that it "functions like". */
  modelName: string | undefined;
}

export function readSpell(spell: PsrdSpell): ReadSpell {
  // Only the opening says what the whole spell is like; later on it is one of its effects.
  const opening = spell.body?.slice(0, 250) ?? '';
  return {
    own: ownFields(spell),
    modelName: FUNCTIONS_LIKE.exec(opening)?.[1]?.replace(/[,.] ?$/, ''),
  };
}

/** Fills in what each spell leaves to the one that it functions like. */
export function completeSpells(read: ReadSpell[]): Pick<Records, 'spells' | 'warnings'> {
  const byName = new Map(read.map((each) => [lookupKey(each.own.name), each]));
  const warnings: string[] = [];
  const spells = read.map(({ own, modelName }) => {
    const spell = { ...own };
    let wanted = modelName;
    for (let step = 0; wanted && step < LONGEST_CHAIN; step++) {
      const model = byName.get(lookupKey(wanted));
      if (!model) break;
      for (const key of INHERITED) spell[key] ??= model.own[key];
      wanted = model.modelName;
    }
    const missing = ESSENTIALS.filter(([key]) => spell[key] === null).map(([, label]) => label);
    const reason = wanted ? ` It functions like ${wanted}.` : '';
    if (missing.length > 0)
      warnings.push(`${spell.name}: could not find its ${listed(missing)}.${reason}`);
    return spell;
  });
  return { spells, warnings };
}
