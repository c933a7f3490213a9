// The words that the book's spells are written in. Each makes nodes of an action.

export * from './amounts';
export * from './areas';
export * from './attacks';
export * from './basics';
export * from './effects';
export * from './patterns';
export * from './remedies';
export * from './saves';
export * from './targets';
