import type { Square } from '../../../shared/kernel/model/map';
import type { AreaShape } from '../../../shared/kernel/rules/offer';

/** A form that has stepped aside, so that its area can be aimed on the map. */
interface Aim {
  area: AreaShape;
  casterId: string;
  name: string;
  /** Brings the form back, with null if the GM thought better of it. */
  done(aimed: { ids: string[]; squares: Square[]; origin: Square | null } | null): void;
}

export const aim = $state<{ wanted: Aim | null }>({ wanted: null });
