// How a side can be told to fight.

export const TARGETINGS = { focus: 'Focus fire', spread: 'Spread', casters: 'Casters first' };
export type Targeting = keyof typeof TARGETINGS;
export const SPENDINGS = { freely: 'Freely', sparingly: 'Sparingly', never: 'Nothing' };
export type Spending = keyof typeof SPENDINGS;
