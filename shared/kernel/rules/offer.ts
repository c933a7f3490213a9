import type { Option, Values } from '../forms/field';
import { type Form, noInputs } from '../forms/form';
import type { Side } from '../model/combatant';
import type { Consequence } from '../model/consequence';
import type { Forecast } from '../odds/chances';
import { UNKNOWN_SPELL } from './aliases';
import type { World } from './world';

/** The ground that a spell or an ability covers. */
export interface AreaShape {
  shape: 'burst' | 'spread' | 'cone' | 'line';
  /** Its radius or length. */
  feet: number;
  /** How far off its origin may be, where that is known. Null is as far as the caster can see. */
  range?: number | null;
}

/** What the values typed into a form so far add up to. */
export interface Preview {
  /** The headline comes first. */
  lines: string[];
  forecasts: Forecast[];
  /** With one, the targets can be picked by aiming it on the map. */
  area?: AreaShape | undefined;
}

/** Something the GM can do for a combatant or a duel. */
export interface Offer<Table extends World = World> {
  id: string;
  /** A rare one is kept among the sheet's further actions. */
  kind: 'rare' | 'attack' | 'spell' | 'ability' | 'ready' | 'turn' | 'other' | 'downtime';
  label: string;
  detail?: string;
  /** For a button that has no room for all of the detail. */
  brief?: string;
  /** Why the rules do not allow it now. The GM can still force it. */
  blocked: string | null;
  /** The stage shows it, because the table is waiting on it. */
  urgent?: boolean;
  /** It is the GM's to decide, and no player's. Unless said, that goes for the kinds `other` and `rare`. */
  isRuling?: boolean;
  /** The sheet shows it beside this effect. */
  effectId?: string;
  /** With that: it is the only proper way to end the effect. */
  endsEffect?: boolean;
  form: Form<unknown>;
  preview?(values: Values): Preview;
  perform(values: Values, table: Table, forced: boolean): Consequence[];
}

/** All that it takes to take an offer up. */
export type Takeable<Table extends World = World> = Pick<
  Offer<Table>,
  'kind' | 'label' | 'blocked' | 'perform'
>;

type Heading = Pick<
  Offer,
  'id' | 'label' | 'detail' | 'brief' | 'urgent' | 'isRuling' | 'effectId' | 'endsEffect'
> &
  Partial<Pick<Offer, 'kind' | 'blocked'>>;

export function offerWith<Typed, Table extends World = World>(
  heading: Heading,
  form: Form<Typed>,
  perform: (values: Typed, table: Table, forced: boolean, typed: Values) => Consequence[],
): Offer<Table> {
  return {
    kind: 'other',
    blocked: null,
    ...heading,
    form,
    perform: (values, table, forced) => perform(form.read(values), table, forced, values),
  };
}

/** The option, among a spell's targets, that aims it at no creature. */
export const NOBODY = 'nobody';

/** Stand-ins for what is required but not yet given, so that a form adds up from the start. */
function placeholders({ fields }: Form<unknown>, values: Values): Values {
  const standIns = fields.flatMap((field) => {
    const given = values[field.key] ?? field.initial;
    if (field.kind === 'text' && field.required && given === '') return [[field.key, field.label]];
    const isEmpty =
      field.kind === 'many' && field.required && Array.isArray(given) && given.length === 0;
    return isEmpty ? [[field.key, [NOBODY]]] : [];
  });
  return Object.fromEntries(standIns) as Values;
}

export function previewing<Typed, Table extends World = World>(
  base: Offer<Table>,
  form: Form<Typed>,
  describe: (values: Typed, typed: Values) => Partial<Preview>,
): Offer<Table> {
  return {
    ...base,
    preview: (values) => ({
      lines: [],
      forecasts: [],
      ...describe(form.read({ ...values, ...placeholders(form, values) }), values),
    }),
  };
}

export function offer<Table extends World = World>(
  heading: Heading,
  perform: (table: Table) => Consequence[],
): Offer<Table> {
  return offerWith(heading, noInputs, (_values, table: Table) => perform(table));
}

/** An offer whose form lists every target, and so is made only once it is wanted. */
export function deferred<Table extends World>(
  heading: Heading,
  make: () => Offer<Table>,
): Offer<Table> {
  let made: Offer<Table> | undefined;
  const whole = (): Offer<Table> => (made ??= make());
  return {
    kind: 'other',
    blocked: null,
    ...heading,
    get form() {
      return whole().form;
    },
    preview: (values) => whole().preview?.(values) ?? { lines: [], forecasts: [] },
    perform: (values, table, forced) => whole().perform(values, table, forced),
  };
}

/** `side` is that of whoever chooses. */
export function combatantOptions(
  world: World,
  ids: readonly string[],
  side: Side = 'party',
): Option[] {
  return ids.map((id) => ({
    id,
    label: world.name(id),
    group: world.find('sheet', id)?.side === side ? 'All allies' : 'All foes',
  }));
}

/** The other living creatures, the opposing side first. */
export function opponentOptions(world: World, id: string): readonly Option[] {
  return world.remembered(`opponents of ${id}`, () => {
    const { side } = world.sheet(id);
    const opposing: string[] = [];
    const own: string[] = [];
    for (const other of world.living()) {
      if (other !== id) (world.sheet(other).side === side ? own : opposing).push(other);
    }
    return combatantOptions(world, [...opposing, ...own], side);
  });
}

/** The spells that are still at work on someone. */
export function spellEffectOptions(world: World): Option[] {
  return world.effects.flatMap(({ id, name, spell, bearerIds, area }) => {
    const bearers = bearerIds.map((bearerId) => world.name(bearerId)).join(', ');
    const level = spell?.name === UNKNOWN_SPELL ? '' : ` (level ${spell?.level})`;
    return spell
      ? [{ id, label: `${area ? `${name}, the area of` : `${name} on`} ${bearers}${level}` }]
      : [];
  });
}

/** What bars any action at all, in any ruleset. */
export function actionBlock(world: World, id: string): string | null {
  if (world.duelOf(id)) return 'Locked in a duel';
  const incapacity = world.incapacity(id);
  return incapacity && `Cannot act: ${incapacity}`;
}

/** The start of a downtime offer's heading. */
export function inDowntime(
  world: World,
  id: string,
  blocked: string | null = null,
): Pick<Offer, 'kind' | 'blocked'> {
  const incapacity = world.incapacity(id);
  const general = world.isFighting
    ? 'A fight is under way'
    : incapacity && `Cannot act: ${incapacity}`;
  return { kind: 'downtime', blocked: general ?? blocked };
}

export const NOT_THEIR_TURN = 'Not their turn';

/** What keeps someone from using their action now: in their turn, or as a readied one. */
export function turnBlock(world: World, id: string): string | null {
  const { activeId, interruptingId, order } = world.encounter;
  if (!world.isFighting || interruptingId === id) return null;
  const hasReadied = world.remembered(`${id} has readied`, () =>
    order.some((place) => place.id === id && place.readied !== null),
  );
  if (hasReadied) return 'The action is readied: press R to take it first';
  return activeId === id ? null : NOT_THEIR_TURN;
}
