/** How a combatant stands, as far as hit points decide it. */
export interface Health {
  state: 'up' | 'down' | 'dead';
  /** The ruleset's word for it, if it is worth showing. */
  label: string | null;
}

export interface Chip {
  text: string;
  tone: 'plain' | 'magic' | 'good' | 'warning' | 'danger';
  pips?: { done: number; total: number };
}

/** A counter that the GM can see and edit. With a `max`, the stored tally is what has been spent. */
export interface Gauge {
  counter: string;
  label: string;
  value: number;
  max: number | null;
  /** The spell whose uses it counts. */
  spellId?: string;
  /** What the number alone would hide. */
  note?: string;
}

/** A store of points for any spell, as against a tally or the uses of one. */
export function isPool({ max, spellId }: Gauge): boolean {
  return max !== null && spellId === undefined;
}

export function gaugeText({ label, value, max, note }: Gauge): string {
  return `${label} ${value}${max === null ? '' : ` / ${max}`}${note ? ` · ${note}` : ''}`;
}

export interface Figure {
  label: string;
  value: string;
  /** The sum behind it. */
  detail?: string;
}

export interface SheetSummary {
  subtitle: string;
  figures: Figure[];
  /** Figures that a fight needs less often. */
  moreFigures?: Figure[];
  /** What protects it, and what it is open to, a phrase each. */
  defences?: string[];
  /** Derived facts, a line each. */
  lines: string[];
}

export interface PendingSpell {
  name: string;
  /** How many of the caster's turns begin before it lands. At 0 it lands within this one. */
  turnsLeft: number;
  progress: { done: number; total: number };
}
