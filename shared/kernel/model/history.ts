export interface HistoryView {
  /** The number of the last step that is not undone. */
  step: number;
  /** The labels of that step and of the next. */
  undo: string | null;
  redo: string | null;
}
