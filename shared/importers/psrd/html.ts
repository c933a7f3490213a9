import { compile } from 'html-to-text';

/** Well above any real field, and short enough that no nesting of tags is slow to parse. */
const LONGEST_FIELD = 20_000;

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 30 },
  selectors: [
    { selector: 'p', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    // Laying out a table or a numbered list costs as much as its attributes ask for.
    ...['table', 'tr', 'ol', 'ul', 'li'].map((selector) => ({ selector, format: 'block' })),
    ...['td', 'th'].map((selector) => ({
      selector,
      format: 'inlineSurround',
      options: { suffix: ' ' },
    })),
    // A superscript would otherwise be glued to the spell that it marks.
    { selector: 'sup', format: 'inlineSurround', options: { prefix: '[', suffix: ']' } },
  ],
});

/** Paragraphs become lines. */
export function plainText(html: string): string {
  const field = html.slice(0, LONGEST_FIELD);
  return (/[<&]/.test(field) ? convert(field) : field.replace(/\s+/g, ' ')).trim();
}

/** The source has a stray space before the last letter of many domain spells: "firebal l", "I V". */
export function withSpellsMended(html: string): string {
  return html.replace(/(?:(?<=[a-z]) (?=[a-z]<)|(?<= [IV]{1,3}) (?=[IVX]<))(?=.<\/i><sup>)/g, '');
}
