import type { AreaShape } from '../../../shared/kernel/rules/offer';

const PAINT = 'Drag over squares';
const DRAW = 'It snaps to corners and walls; Shift frees it.';

/** Each tool's name, and what the GM is told while it is in their hand. */
export const TOOLS = {
  move: [
    'Move',
    'Drag a token, or use the arrows and Enter. Space fixes a turning point; Shift lifts it.',
  ],
  ruler: ['Ruler', 'Drag from one square to another.'],
  burst: ['Burst', 'Click an intersection to select whom the burst covers.'],
  spread: ['Spread', 'Click an intersection. A spread turns corners.'],
  cone: ['Cone', 'Point it and click, or drag it out of another token.'],
  line: ['Line', 'Point it and click, or drag it from one square to another.'],
  wall: ['Wall', `Drag from end to end. ${DRAW}`],
  door: ['Door', `Drag across a gap, or along a wall. ${DRAW}`],
  secret: ['Secret door', 'Drag along a wall. The players see a wall until you reveal it.'],
  window: ['Window', 'Drag along a wall. A window stops movement, and not sight.'],
  solid: ['Solid', `${PAINT} to fill them. Start on a full one to clear them.`],
  rough: ['Difficult', `${PAINT} to make them cost double. Start on such a one to clear them.`],
  erase: ['Erase', 'Click a wall or a door, drag across several, or drag along a stretch.'],
  revealed: [
    'Reveal',
    'Drag a box round squares that the players are to see, wherever they stand.',
  ],
  veiled: ['Hide', 'Drag a box round squares that the players are not to see.'],
  bySight: ['By sight', 'Drag a box round squares to leave them to what the party sees.'],
  fit: [
    'Fit the grid',
    'Drag a box over squares that are drawn on the picture. The arrows shift it.',
  ],
} as const satisfies Record<string, [name: string, hint: string]>;
export type Tool = keyof typeof TOOLS;

/** The toolbar shows the kits, and under them the tools of the one that is open. */
export const KITS = {
  Move: ['move'],
  Ruler: ['ruler'],
  Area: ['burst', 'spread', 'cone', 'line'],
  Walls: ['wall', 'door', 'secret', 'window', 'solid', 'rough', 'erase'],
  Fog: ['revealed', 'veiled', 'bySight'],
} as const satisfies Record<string, Tool[]>;
export type Kit = keyof typeof KITS;

export function kitOf(tool: Tool): Kit | undefined {
  return (Object.keys(KITS) as Kit[]).find((kit) => KITS[kit].some((each) => each === tool));
}

export function isAreaTool(tool: Tool): tool is AreaShape['shape'] {
  return kitOf(tool) === 'Area';
}

/** The others work on whole squares. */
export function worksOnCorners(tool: Tool): boolean {
  return ['burst', 'spread', 'wall', 'door', 'secret', 'window', 'erase', 'fit'].includes(tool);
}
