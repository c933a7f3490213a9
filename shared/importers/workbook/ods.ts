import { XMLParser } from 'fast-xml-parser';
import { refuseDamaged, type Archive } from '../common/archive';
import { MAX_NESTING } from '../common/limits';
import { refuseOver, refuseOverTags } from './bounds';
import { numberText, Sheets, type Sheet } from './sheets';

// hucre reads .ods too, but expands repeats first: 1 kB of them can stand for 17 billion cells.

export const ODS_PART = 'content.xml';

/** An element is `{[tag]: children, ':@': attributes}`, and text is `{'#text': text}`. */
type XmlNode = { ':@'?: Record<string, string>; '#text'?: string } & {
  [tag: `${'office' | 'table' | 'text'}:${string}`]: XmlNode[] | undefined;
};
type Tag = Exclude<keyof XmlNode, ':@' | '#text'>;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  trimValues: false,
  htmlEntities: true,
  maxNestedTags: MAX_NESTING - 1,
});

const SPACES: Partial<Record<Tag, string>> = {
  'text:s': ' ',
  'text:tab': '\t',
  'text:line-break': '\n',
};

function tagOf(node: XmlNode): Tag {
  return Object.keys(node).find((key) => key !== ':@') as Tag;
}

function childrenOf(node: XmlNode): XmlNode[] {
  return node['#text'] === undefined ? (node[tagOf(node)] ?? []) : [];
}

/** The outermost elements of a tag, in order, also inside groups. */
function* within(nodes: readonly XmlNode[], tag: Tag): Generator<XmlNode> {
  for (const node of nodes) {
    if (tagOf(node) === tag) yield node;
    else yield* within(childrenOf(node), tag);
  }
}

function repeats(node: XmlNode, of: 'rows' | 'columns'): number {
  return Math.max(1, Math.floor(Number(node[':@']?.[`table:number-${of}-repeated`])) || 1);
}

function textOf(node: XmlNode): string {
  return node['#text'] ?? SPACES[tagOf(node)] ?? childrenOf(node).map(textOf).join('');
}

/** The value, where the text shown would depend on a format. Comments are not paragraphs of the cell. */
function cellText(cell: XmlNode): string {
  const {
    'office:value': number,
    'office:date-value': date,
    'office:boolean-value': truth,
    'calcext:value-type': type,
  } = cell[':@'] ?? {};
  const value = number === undefined ? (date?.slice(0, 10) ?? truth) : numberText(Number(number));
  if (value !== undefined && type !== 'error') return value;
  return childrenOf(cell)
    .filter((child) => tagOf(child) === 'text:p')
    .map(textOf)
    .join('\n');
}

function cellsOf(row: XmlNode): string[] {
  const cells: string[] = [];
  let column = 0;
  for (const cell of childrenOf(row).filter((node) => tagOf(node).endsWith('table-cell'))) {
    const text = cellText(cell);
    const start = column;
    column += repeats(cell, 'columns');
    if (text === '') continue;
    refuseOver('columns', column);
    while (cells.length < column) cells.push(cells.length < start ? '' : text);
  }
  return cells;
}

export function odsSheets(archive: Archive): Sheet[] {
  const xml = archive.read([ODS_PART]).get(ODS_PART) ?? '';
  if (xml.includes('<!ENTITY')) refuseDamaged();
  refuseOverTags('rows', /<table:table-row[\s/>]/, [xml]);
  refuseOverTags('cells', /<table:table-cell[\s/>]/, [xml]);
  const [spreadsheet] = within(parser.parse(xml) as XmlNode[], 'office:spreadsheet');
  const sheets = new Sheets();
  for (const table of within(spreadsheet ? [spreadsheet] : [], 'table:table')) {
    sheets.begin(table[':@']?.['table:name'] ?? '');
    let index = 0;
    for (const row of within([table], 'table:table-row')) {
      const times = repeats(row, 'rows');
      sheets.put(index, cellsOf(row), times);
      index += times;
    }
  }
  return sheets.filled;
}
