export const ALIGNMENTS = ['good', 'evil', 'lawful', 'chaotic'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export const OPPOSITE: Record<Alignment, Alignment> = {
  good: 'evil',
  evil: 'good',
  lawful: 'chaotic',
  chaotic: 'lawful',
};

/** The descriptor of a spell by which its caster directs a creature. A charm counts as one. */
export const MENTAL_CONTROL = 'mental control';

/** Such a spell from a caster of this alignment, both as an immunity and as a kind of effect. */
export const controlBy = (alignment: Alignment): string => `control by ${alignment} creatures`;
