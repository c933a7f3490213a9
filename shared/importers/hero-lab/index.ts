import type { Records } from '../../features/records/records';
import { refuse } from '../../kernel/refusal';
import { grouped } from '../../kernel/text';
import { Archive } from '../common/archive';
import { MAX_RECORDS } from '../common/limits';
import { creatureOf } from './character';
import { all, attribute, first, parseXml, type XmlElement } from './xml';

const INDEX = 'index.xml';

/** A character and, after it, its familiars, companions and hirelings, and theirs. */
function withMinions(character: XmlElement): XmlElement[] {
  return [character, ...all(character, 'minions/character').flatMap(withMinions)];
}

function refusePastLimit(characters: number): void {
  if (characters <= MAX_RECORDS) return;
  refuse('invalid', `This portfolio holds more than ${grouped(MAX_RECORDS)} characters.`);
}

/** The index's entries for the characters that are nobody's minion. */
function readIndex(archive: Archive): XmlElement[] {
  const text = archive.read([INDEX]).get(INDEX);
  const index = text === undefined ? undefined : first(parseXml(text), 'document');
  if (attribute(index, 'signature') !== 'Portfolio Index') {
    refuse('invalid', 'This ZIP file is not a Hero Lab portfolio or a spreadsheet.');
  }
  return all(index, 'characters/character');
}

function statBlockPath(entry: XmlElement | undefined, format: 'xml' | 'text'): string {
  const statBlock = all(entry, 'statblocks/statblock').find(
    (each) => attribute(each, 'format') === format,
  );
  return statBlock ? `${attribute(statBlock, 'folder')}/${attribute(statBlock, 'filename')}` : '';
}

/** Each file is handed out once, so that an index cannot multiply it by pointing at it again. */
function take(files: Map<string, string>, path: string): string | undefined {
  const text = files.get(path);
  files.delete(path);
  return text;
}

/** A player's minion is marked as a player too, and is none. */
function addCreature(into: Records, character: XmlElement, isLead: boolean, text = ''): void {
  const creature = creatureOf(character, attribute(character, 'name') ?? 'Unnamed', text);
  into.creatures.push({ ...creature, isPlayer: creature.isPlayer && isLead });
  if (creature.hp === null) into.warnings.push(`${creature.name}: no hit points were found.`);
}

/** A minion's statistics are inside its master's XML, but its plain text has a file of its own. */
function readParty(lead: XmlElement, files: Map<string, string>, into: Records): void {
  const xml = take(files, statBlockPath(lead, 'xml'));
  const sheet = xml === undefined ? undefined : first(parseXml(xml), 'document/public/character');
  const characters = sheet ? withMinions(sheet) : [];
  refusePastLimit(into.creatures.length + characters.length);

  const entries = new Map<string | null, XmlElement[]>();
  for (const entry of withMinions(lead).toReversed()) {
    const name = attribute(entry, 'name');
    const namesakes = entries.get(name) ?? [];
    namesakes.push(entry);
    entries.set(name, namesakes);
  }

  for (const character of characters) {
    const name = attribute(character, 'name');
    const text = take(files, statBlockPath(entries.get(name)?.pop(), 'text')) ?? '';
    addCreature(into, character, character === sheet, text.replaceAll('\r', '').trim());
  }
  for (const entry of [...entries.values()].flat().reverse()) {
    const name = attribute(entry, 'name') ?? 'Unnamed';
    into.warnings.push(`${name}: skipped, as the portfolio holds no statistics for it.`);
  }
}

/** Reads a .por file: a ZIP whose index points at each character's stat blocks. */
export function readHeroLab(bytes: Uint8Array): Records {
  const archive = new Archive(bytes);
  const leads = readIndex(archive);
  const entries = leads.flatMap(withMinions);
  refusePastLimit(entries.length);
  const files = archive.read([
    ...leads.map((lead) => statBlockPath(lead, 'xml')),
    ...entries.map((entry) => statBlockPath(entry, 'text')),
  ]);
  const records: Records = { creatures: [], spells: [], warnings: [] };
  for (const lead of leads) readParty(lead, files, records);
  return records;
}

export function isHeroLabXml(text: string): boolean {
  return /^\s*(?:<\?xml[^>]*>\s*)?<document[^>]*>\s*<public>/.test(text.slice(0, 1000));
}

/** Reads the XML export, which has a portfolio's statistics without its plain text. */
export function readHeroLabXml(text: string): Records {
  const root = parseXml(text, () =>
    refuse('invalid', 'This XML is damaged or cut short. Export it from Hero Lab again.'),
  );
  const leads = all(root, 'document/public/character');
  refusePastLimit(leads.flatMap(withMinions).length);
  const records: Records = { creatures: [], spells: [], warnings: [] };
  for (const lead of leads)
    for (const character of withMinions(lead)) addCreature(records, character, character === lead);
  return records;
}
