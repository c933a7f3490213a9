import type { Values } from '../../kernel/forms/field';

// What a file says, in the terms of the d20 games that such files are written for. Null is always
// "the file does not say". A ruleset turns these records into entries of its library.

export interface ListedSpell {
  /** Without source tags, counts, DCs or remarks. */
  name: string;
  /** The level that it is listed under. Few spell-like abilities have one. */
  level: number | null;
  /** Uses a day of a spell-like ability. Null is at will, constant, or a class spell. */
  uses: number | null;
  school: string | null;
  castingTime: string | null;
  /** The words for its feats, such as "maximized empowered". */
  metamagic?: string;
  /** The save DC, where one is printed. */
  dc?: number | null;
  /** What it takes from its block's pool. */
  cost?: number | null;
}

export interface SpellBlock {
  kind: 'known' | 'prepared' | 'spell-like';
  /** In lower case, such as "cleric". */
  className: string | null;
  casterLevel: number | null;
  concentration: number | null;
  /** Points that its spells are paid from, such as psychic energy. */
  pool?: number | null;
  spells: ListedSpell[];
}

export type Score = 'str' | 'dex' | 'con' | 'int' | 'wis' | 'cha';

/** The lines of a stat block that a fight is run from, each as it is printed. Blank is not given. */
export interface CombatLines {
  /** "CE Large outsider (cold, evil)". */
  kind: string;
  melee: string;
  ranged: string;
  speed: string;
  reach: string;
  cmb: string;
  cmd: string;
  /** Damage reduction, immunities and the like, with their labels. */
  defences: string;
  /** What follows the saves: "+2 vs. enchantments". */
  saveBonuses: string;
  /** One to a line. */
  abilities: string;
  feats: string;
  gear: string;
}

export const NO_COMBAT: CombatLines = {
  kind: '',
  melee: '',
  ranged: '',
  speed: '',
  reach: '',
  cmb: '',
  cmd: '',
  defences: '',
  saveBonuses: '',
  abilities: '',
  feats: '',
  gear: '',
};

export interface CreatureRecord {
  name: string;
  isPlayer: boolean;
  /** How many of them a table lists. A library keeps one, and a rehearsal plays all. */
  count?: number;
  /** As it is printed: "7", "1/3". */
  cr: string | null;
  /** In lower case: "large". */
  size: string | null;
  /** In lower case, without subtypes: "undead", "magical beast". */
  type: string | null;
  /** Class names are in lower case. */
  classes: { name: string; level: number }[];
  /** The maximum. */
  hp: number | null;
  /** In dice notation: "2d8+1d10+6". */
  hitDice: string | null;
  ac: number | null;
  touchAc: number | null;
  flatFootedAc: number | null;
  /** The bonuses of these types that are inside `ac`. */
  deflection: number | null;
  armor: number | null;
  shield: number | null;
  initiative: number | null;
  fort: number | null;
  ref: number | null;
  will: number | null;
  abilities: Partial<Record<Score, number>>;
  baseAttack: number | null;
  spellcraft: number | null;
  perception: number | null;
  xp: number | null;
  combat: CombatLines;
  blocks: SpellBlock[];
  /** The stat block as plain text, for the GM to read. */
  text: string;
  /** What a table gives for fields of the game's own form. */
  values?: Values;
  /** A cell of its row was not understood. */
  hasUnread?: boolean;
}

export interface SpellRecord {
  name: string;
  /** In lower case. */
  school: string | null;
  /** Its wizard level, else its lowest. */
  level: number | null;
  /** By class, in lower case. */
  levels: Record<string, number>;
  /** The rest are plain text, as they are printed. */
  descriptors: string | null;
  castingTime: string | null;
  components: string | null;
  range: string | null;
  area: string | null;
  duration: string | null;
  savingThrow: string | null;
  spellResistance: string | null;
  /** Such as "1d6/level (max 10)". */
  damage: string | null;
  healing?: string;
  summary: string | null;
  /** The whole description, of a spell that was given as it is printed. */
  text?: string;
  values?: Values;
}

export interface Records {
  creatures: CreatureRecord[];
  spells: SpellRecord[];
  /** What was skipped or only partly read, each naming the creature, spell or row. */
  warnings: string[];
}

/** Told of one thing that was not read, in words that follow a name and a colon. */
export type Warn = (problem: string) => void;

/** Told, now and then, how much of a long file has been read. */
export type Progress = (done: number, total: number) => void;

export function blankCreature(name: string): CreatureRecord {
  return {
    name,
    isPlayer: false,
    cr: null,
    size: null,
    type: null,
    classes: [],
    hp: null,
    hitDice: null,
    ac: null,
    touchAc: null,
    flatFootedAc: null,
    deflection: null,
    armor: null,
    shield: null,
    initiative: null,
    fort: null,
    ref: null,
    will: null,
    abilities: {},
    baseAttack: null,
    spellcraft: null,
    perception: null,
    xp: null,
    combat: NO_COMBAT,
    blocks: [],
    text: '',
  };
}

export function blankSpell(name: string): SpellRecord {
  return {
    name,
    school: null,
    level: null,
    levels: {},
    descriptors: null,
    castingTime: null,
    components: null,
    range: null,
    area: null,
    duration: null,
    savingThrow: null,
    spellResistance: null,
    damage: null,
    summary: null,
  };
}

export function usualLevel(levels: SpellRecord['levels']): number | null {
  const all = Object.values(levels);
  return levels.wizard ?? (all.length > 0 ? Math.min(...all) : null);
}

/** The block that stands for the caster: the highest of a class, else of the spell-like abilities. */
export function mainBlock({ blocks }: CreatureRecord): SpellBlock | undefined {
  const ofClasses = blocks.filter(({ kind }) => kind !== 'spell-like');
  return (ofClasses.length > 0 ? ofClasses : blocks).toSorted(
    (first, second) => (second.casterLevel ?? -1) - (first.casterLevel ?? -1),
  )[0];
}

/** Without what the file does not say, so that defaults and what is known already can stand. */
export function given(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
}
