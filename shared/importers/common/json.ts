import { refuse } from '../../kernel/refusal';
import { MAX_NESTING } from './limits';

/** Looks at the text, so that a file of brackets is turned down before anything is built from it. */
function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length && depth <= MAX_NESTING; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > MAX_NESTING;
}

export function parseJson(text: string): unknown {
  if (nestsTooDeeply(text)) {
    refuse('invalid', `This JSON is nested more than ${MAX_NESTING} levels deep.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    return refuse('invalid', 'This is not valid JSON. It may be cut short or damaged.');
  }
}
