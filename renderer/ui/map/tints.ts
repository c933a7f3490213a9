/** They are the same in both themes, since they lie on a picture and not on the page. */
export const TINTS = {
  plain: '#ffffff',
  path: '#ffd23f',
  area: '#ff8a2a',
  magic: '#b48cff',
  danger: '#ff5468',
  wall: '#d9d6e4',
  door: '#f5b041',
  open: '#6bd697',
  secret: '#e08cff',
  window: '#6fd8ff',
} as const;
export type Tint = keyof typeof TINTS;
