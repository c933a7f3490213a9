import type { End } from '../../../shared/features/duel/orb';
import type { StageView } from '../../../shared/features/duel/view';

// The stage's own units. The line of force lies along y = 0.

export const WIDTH = 720;
export const TOKEN_RADIUS = 36;
export const TOKEN_X: Record<End, number> = { left: 78, right: WIDTH - 78 };

const TRACK_START = 140;
const TRACK_LENGTH = WIDTH - 2 * TRACK_START;

export function zoneWidth({ zones }: StageView): number {
  return TRACK_LENGTH / zones;
}

export function zoneCentre(duel: StageView, zone: number): number {
  return TRACK_START + zoneWidth(duel) * (zone - 0.5);
}

/** The orb leaves the track for the one that it blows up on. */
export function orbX(duel: StageView): number {
  const end = duel.ending?.at;
  return end ? TOKEN_X[end] : zoneCentre(duel, duel.zone);
}

/** A jagged line from 0 to 1. The same seed gives the same bolt, so undo redraws what was there. */
export function boltPath(seed: number, height: number): string {
  const STEPS = 22;
  const points = Array.from({ length: STEPS + 1 }, (_, step) => {
    const noise = Math.sin((seed * 31 + step) * 12.9898) * 43758.5453;
    const swell = Math.sin((Math.PI * step) / STEPS) ** 0.6;
    return `${(step / STEPS).toFixed(3)} ${(((noise - Math.floor(noise)) * 2 - 1) * height * swell).toFixed(1)}`;
  });
  return `M${points.join('L')}`;
}
