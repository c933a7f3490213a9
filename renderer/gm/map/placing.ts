import type { RowView } from '../../../shared/app/contract/views';
import type { MapView } from '../../../shared/features/board/view';
import { gathered } from '../../../shared/features/map/gathering';
import { keyOf, squaresOf } from '../../../shared/features/map/grid';
import type { Walls } from '../../../shared/features/map/walls';
import { ui } from '../state/ui.svelte';
import { type Gesture, squareAt } from './gestures';

/** On such a map, lining everyone up would put them in any room at all. */
export function hasRooms({ barriers, doors, sight }: MapView): boolean {
  return barriers.length + doors.length > 0 || sight !== null;
}

export function livingRows(): RowView[] {
  return ui.rows.filter(({ kind, health }) => kind === 'creature' && health !== 'dead');
}

export function unplacedOf({ tokens }: MapView, rows: readonly RowView[]): RowView[] {
  const placed = new Set(tokens.map(({ id }) => id));
  return rows.filter(({ id, kind }) => kind === 'creature' && !placed.has(id));
}

/** The whole party on a dungeon that it has not yet entered, and otherwise the selected who are not on the map. */
export function waitingToBePlaced(map: MapView): string[] {
  const isEntering = hasRooms(map) && !map.tokens.some(({ side }) => side === 'party');
  const party = isEntering ? livingRows().filter(({ side }) => side === 'party') : [];
  const isFoeChosen = ui.hasChosen && ui.selected?.side === 'foes';
  return unplacedOf(map, party.length > 0 && !isFoeChosen ? party : ui.selection).map(
    ({ id }) => id,
  );
}

/** Shows about where a click would put them. The size of someone who is not yet on the map is not known here. */
export function placing(map: MapView, walls: Walls, ids: readonly string[]): Gesture {
  const sizes = ids.map((id) => map.tokens.find((token) => token.id === id)?.size ?? 1);
  const others = map.tokens.filter(({ id }) => !ids.includes(id));
  const occupied = new Set(others.flatMap(squaresOf).map(keyOf));
  return {
    moveTo(point) {
      const spots = gathered(sizes, squareAt(point), map, walls, occupied);
      return spots.includes(null)
        ? { squares: [squareAt(point)], tint: 'danger', label: 'No room' }
        : {
            squares: spots.flatMap((spot, index) =>
              spot ? squaresOf({ ...spot, size: sizes[index] ?? 1 }) : [],
            ),
            tint: 'path',
          };
    },
    finish: () => null,
  };
}
