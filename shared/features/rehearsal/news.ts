import type { LogView } from '../log/view';
import type { Report } from './report';

/** How one variant stands. It comes again as the figures firm up. */
export interface VariantNews {
  /** Null until a run has ended. */
  report: Report | null;
  /** Why it cannot be rehearsed. */
  problem: string | null;
  /** They come once the playing is over. */
  logs: { typical: LogView[]; worst: LogView[] } | null;
}

export interface RehearsalNews {
  /** The window's own number for the request, so that it can tell late news of an earlier one. */
  ticket: number;
  variants: (VariantNews & { title: string })[];
  isOver: boolean;
}
