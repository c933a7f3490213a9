import type { Request } from '../../../shared/app/contract/requests';
import type { OfferView } from '../../../shared/app/contract/views';
import type { Field, Values } from '../../../shared/kernel/forms/field';
import type { Result } from '../../../shared/kernel/refusal';
import type { AreaShape, Preview } from '../../../shared/kernel/rules/offer';
import type { Source } from '../library/sources';

export interface FormRequest {
  title: string;
  subtitle?: string;
  /** Shown above the fields: why the rules would not allow this. */
  warning?: string | null;
  fields: Field[];
  values?: Values;
  confirm: string;
  wide?: boolean;
  submit: (values: Values) => Promise<Result<unknown>>;
  preview?: (values: Values) => Promise<Result<Preview | null>>;
  /** Leaves the form for the map, where the area of its preview picks the targets. */
  aim?: (area: AreaShape, values: Values) => void;
  /** A second button that submits, and then starts the form afresh. */
  again?: string;
  remove?: { label: string; run: () => Promise<Result<unknown>> };
}

export type Dialog =
  | { type: 'form'; form: FormRequest }
  | { type: 'spell'; form: FormRequest }
  | { type: 'offers'; title: string; empty: string; offers: OfferView[]; values: Values }
  | { type: 'harm'; kind: 'damage' | 'healing' }
  | { type: 'spells'; name: string; to: Request<'giveSpell'>['to'] }
  | { type: 'import'; source?: Source }
  | { type: 'add' | 'effect' | 'roll' | 'palette' | 'keys' | 'restore' | 'phones' };
