import { type Values, valueText } from '../../kernel/forms/field';
import type { Path } from '../language/tree';
import type { Nesting, StepDraft, StepFormView } from './draft';

export const KEPT_LABEL = 'Kept as it is';

/** A line of the editor's list. The path of an `end` is where a step added there would go. */
export type OutlineRow = { key: string; path: Path; depth: number } & (
  | { is: 'step'; number: number; label: string }
  | { is: 'heading'; label: string }
  | { is: 'end'; label: string }
);

function headingOf(nesting: Nesting, place: number, values: Values): string {
  if ('headings' in nesting) return nesting.headings[place] ?? '';
  const { field } = nesting;
  return field.kind === 'list' ? '' : valueText(field, values[field.key]);
}

export function outlineOf(draft: StepDraft[], forms: readonly StepFormView[]): OutlineRow[] {
  let count = 0;
  const at = (path: Path): Pick<OutlineRow, 'key' | 'path' | 'depth'> => ({
    key: path.join('.'),
    path,
    depth: Math.floor(path.length / 2),
  });
  const rowsOf = (steps: StepDraft[], above: Path, where: string): OutlineRow[] => [
    ...steps.flatMap(({ formId, branches }, index): OutlineRow[] => {
      const [path, number] = [[...above, index], ++count];
      const form = forms.find(({ id }) => id === formId);
      const under = branches.flatMap(({ values, steps: inner }, place): OutlineRow[] => {
        const label = form ? headingOf(form.nesting, place, values) : '';
        const rows = rowsOf(
          inner,
          [...path, place],
          `under step ${number}${label && `: ${label}`}`,
        );
        return label ? [{ is: 'heading', label, ...at([...path, place]) }, ...rows] : rows;
      });
      return [{ is: 'step', number, label: form?.label ?? KEPT_LABEL, ...at(path) }, ...under];
    }),
    { is: 'end', label: `Add a step ${where}`, ...at([...above, steps.length]) },
  ];
  return rowsOf(draft, [], 'at the end');
}
