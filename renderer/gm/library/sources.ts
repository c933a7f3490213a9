/** A file, or pasted text in the form of one. */
export type Source = File;

export function pasted(text: string): Source {
  return new File([text], 'the pasted text');
}

/** What was dropped or pasted, if it is anything that could be imported. */
export function sourceIn(transfer: DataTransfer | null): Source | undefined {
  const text = transfer?.getData('text/plain') ?? '';
  const file = transfer?.files[0];
  // Cells copied from a spreadsheet come with a picture of themselves.
  if (file && !(text && file.type.startsWith('image/'))) return file;
  return text.trim() ? pasted(text) : undefined;
}
