import {
  blankCreature,
  type CreatureRecord,
  type SpellBlock,
} from '../../features/records/records';
import { flattened } from '../../features/records/scan';
import { CASTING_CLASSES } from '../../features/records/vocabulary';
import { listed } from '../../kernel/text';
import { readCombat } from './combat';
import { readHeader } from './header';
import { isHeroLabText, withAbilitiesApart } from './hero-lab-text';
import { readDefences, readStatistics } from './numbers';
import { readSpellBlocks } from './spell-blocks';
import type { StatBlock } from './split';

/** The longest blocks in print are a third of this; whatever follows is description. */
const LONGEST_BODY = 20_000;
const CASTING_CLASS = new RegExp(`^(?:${CASTING_CLASSES})$`);
const ESSENTIALS = [
  ['initiative', 'initiative'],
  ['ac', 'AC'],
  ['hp', 'hit points'],
  ['fort', 'Fortitude save'],
  ['ref', 'Reflex save'],
  ['will', 'Will save'],
] as const;

/** A bare "Spells Prepared" belongs to the creature's casting class, when it has just one. */
function withClass(block: SpellBlock, classes: CreatureRecord['classes']): SpellBlock {
  const [only, other] = classes.filter(({ name }) => CASTING_CLASS.test(name));
  const isUnnamed = block.kind !== 'spell-like' && block.className === null;
  return isUnnamed && only && !other ? { ...block, className: only.name } : block;
}

function gaps(creature: CreatureRecord, body: string): string[] {
  const missing = ESSENTIALS.filter(([key]) => creature[key] === null).map(([, label]) => label);
  const { blocks } = creature;
  const checks: [boolean, string][] = [
    [missing.length > 0, `could not find its ${listed(missing)}`],
    [blocks.some(({ casterLevel }) => casterLevel === null), 'a spell block gives no caster level'],
    [blocks.some(({ spells }) => spells.length === 0), 'a spell block lists no spells'],
    [
      blocks.some(
        ({ kind, spells }) => kind !== 'spell-like' && spells.some(({ level }) => level === null),
      ),
      'some spells are listed under no level',
    ],
    [
      (body.match(/\(cl \d{1,2}[a-z]{0,2}[;,] conc/gi)?.length ?? 0) > blocks.length,
      'a spell block has a heading that was not understood',
    ],
    [
      /d domain spell/i.test(body) && !/[A-Z][a-z]/.test(body),
      'in text of one letter case, the “D” of a domain spell stays on its name',
    ],
  ];
  return checks.filter(([applies]) => applies).map(([, problem]) => problem);
}

export function readCreature(block: StatBlock): { creature: CreatureRecord; warnings: string[] } {
  const name = block.name || 'Unnamed creature';
  const problems = new Set<string>();
  if (!block.name) problems.add('could not find its name');
  if (block.isNameGuessed) problems.add('its name runs on from the text before it, so check it');

  const heading = flattened(block.header.slice(0, LONGEST_BODY));
  const header = readHeader(heading);
  const lines = block.body.slice(0, LONGEST_BODY);
  const body = flattened(isHeroLabText(lines) ? withAbilitiesApart(lines) : lines);
  const blocks = readSpellBlocks(body, (problem) => problems.add(problem));
  const creature: CreatureRecord = {
    ...blankCreature(name),
    ...header,
    ...readDefences(body),
    ...readStatistics(body),
    combat: readCombat(heading, body),
    blocks: blocks.map((each) => withClass(each, header.classes)),
    text: block.text,
  };
  const warnings = [...problems, ...gaps(creature, body)].map((problem) => `${name}: ${problem}.`);
  return { creature, warnings };
}
