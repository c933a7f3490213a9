export type TextBox = HTMLInputElement | HTMLTextAreaElement;

export function isTextBox(target: unknown): target is TextBox {
  if (target instanceof HTMLInputElement) return !['checkbox', 'radio'].includes(target.type);
  return target instanceof HTMLTextAreaElement;
}

/** Whatever takes letters for itself. */
export function isField(target: unknown): target is TextBox | HTMLSelectElement {
  return isTextBox(target) || target instanceof HTMLSelectElement;
}
