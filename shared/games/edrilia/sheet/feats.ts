import type { Option } from '../../../kernel/forms/field';
import { type Input, many, whole } from '../../../kernel/forms/form';
import { capitalised, listed } from '../../../kernel/text';

/** The metamagic feats, with the levels that each adds. Heighten, the ninth, adds as many as its caster likes. */
export const FEATS = {
  empower: 2,
  enlarge: 1,
  extend: 1,
  maximize: 3,
  quicken: 4,
  silent: 1,
  still: 1,
  widen: 3,
};
export type Feat = keyof typeof FEATS;

export const FEAT_OPTIONS: Option[] = Object.entries(FEATS).map(([id, levels]) => ({
  id,
  label: capitalised(id),
  detail: `+${levels}`,
}));

/** The feats that one casting has. */
export interface Metamagic {
  metamagic: readonly string[];
  heightenedBy: number;
}

export function levelsAdded({ metamagic, heightenedBy }: Metamagic): number {
  return metamagic.reduce((sum, feat) => sum + FEATS[feat as Feat], heightenedBy);
}

const PARTICIPLES: Record<string, string> = {
  empower: 'empowered',
  enlarge: 'enlarged',
  extend: 'extended',
  maximize: 'maximized',
  quicken: 'quickened',
  widen: 'widened',
};

/** "empowered, silent and heightened by 2". */
export function metamagicText({ metamagic, heightenedBy }: Metamagic): string {
  return listed([
    ...metamagic.map((feat) => PARTICIPLES[feat] ?? feat),
    ...(heightenedBy > 0 ? [`heightened by ${heightenedBy}`] : []),
  ]);
}

/** The feats among the words that a stat block puts before a spell's name. */
export function featsIn(words: string): Feat[] {
  return (Object.keys(FEATS) as Feat[]).filter((feat) =>
    words.toLowerCase().includes(feat.slice(0, 5)),
  );
}

/** One way to prepare or pay for a spell. `levels` are those of feats that the GM applies. */
export interface Way extends Metamagic {
  levels: number;
}

export const PLAIN: Way = { metamagic: [], heightenedBy: 0, levels: 0 };

export function levelsOf(way: Way): number {
  return way.levels + levelsAdded(way);
}

/** The end of a counter's name, and so stored: "0", "2", or "1/empower+2" when it is also heightened by 2. */
export function wayKey({ metamagic, heightenedBy, levels }: Way): string {
  const feats = [...metamagic.toSorted(), ...(heightenedBy > 0 ? [heightenedBy] : [])];
  return feats.length > 0 ? `${levels}/${feats.join('+')}` : String(levels);
}

export function wayOf(key: string): Way {
  const [levels, ...feats] = key.split(/[/+]/);
  return {
    levels: Number(levels),
    metamagic: feats.filter((feat) => feat in FEATS),
    heightenedBy: Number(feats.find((feat) => !(feat in FEATS)) ?? 0),
  };
}

/** ", maximized" or ", with metamagic +2", to follow a price. */
export function wayText(way: Way): string {
  return [metamagicText(way), way.levels > 0 && `with metamagic +${way.levels}`]
    .filter(Boolean)
    .map((words) => `, ${words}`)
    .join('');
}

export function featInputs(more: { section?: string } = {}): {
  metamagic: Input<string[]>;
  heightenedBy: Input<number>;
} {
  return {
    metamagic: many('Feats', FEAT_OPTIONS, more),
    heightenedBy: whole('Heightened by', 0, [0, 9], more),
  };
}
