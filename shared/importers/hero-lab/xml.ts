import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { refuse } from '../../kernel/refusal';
import { refuseDamaged } from '../common/archive';
import { MAX_NESTING } from '../common/limits';

/** Hero Lab keeps every value in an attribute, and only descriptions inside elements. */
export interface XmlElement {
  readonly [key: string]: XmlElement[] | string | undefined;
}

const ATTRIBUTE = '@';

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: ATTRIBUTE,
  alwaysCreateTextNode: true,
  parseTagValue: false,
  // Without this, character references such as &#39; stay as they are.
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  // The parser does not count the outermost element.
  maxNestedTags: MAX_NESTING - 1,
});

export function parseXml(text: string, refuseBroken: () => never = refuseDamaged): XmlElement {
  if (text.includes('<!ENTITY')) {
    refuse('invalid', 'This portfolio defines XML entities, which Hero Lab never does.');
  }
  let root: XmlElement;
  try {
    root = parser.parse(text) as XmlElement;
  } catch (error) {
    if (!String(error).includes('Maximum nested tags')) refuseBroken();
    refuse('invalid', `This portfolio’s XML is nested more than ${MAX_NESTING} levels deep.`);
  }
  // The parser takes unclosed tags as they come. It goes first, as only it stops at a depth.
  return XMLValidator.validate(text) === true ? root : refuseBroken();
}

/** Every element at a path such as "saves/save". */
export function all(from: XmlElement | undefined, path: string): XmlElement[] {
  let found = from ? [from] : [];
  for (const name of path.split('/')) {
    found = found.flatMap(({ [name]: children }) => (Array.isArray(children) ? children : []));
  }
  return found;
}

export function first(from: XmlElement | undefined, path: string): XmlElement | undefined {
  return all(from, path)[0];
}

/** Null where the attribute is missing or empty. */
export function attribute(element: XmlElement | undefined, name: string): string | null {
  const value = element?.[ATTRIBUTE + name];
  return typeof value === 'string' && value !== '' ? value : null;
}

export function textOf(element: XmlElement | undefined): string {
  const text = element?.['#text'];
  return typeof text === 'string' ? text : '';
}

export function integer(element: XmlElement | undefined, name: string): number | null {
  const value = attribute(element, name) ?? '';
  return /^[+-]?\d{1,6}$/.test(value) ? Number(value) : null;
}
