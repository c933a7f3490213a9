import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { isDrawable } from '../../features/map/barriers';
import type { Point } from '../../features/map/grid';
import { MAX_BARRIERS } from '../../features/map/layout';
import { onGrain, partInside, pointAlong } from '../../features/map/segments';
import { type Barrier, MAX_MAP_SIDE, type Segment } from '../../kernel/model/map';
import { refuse } from '../../kernel/refusal';
import { required } from '../../kernel/required';
import { counted, grouped } from '../../kernel/text';
import { parseJson } from '../common/json';
import { MAX_PORTALS, MAX_VALUES, refuseOversizedMap } from './limits';
import { type Picture, pictureIn } from './picture';
import { wallsCutAt, welded } from './welding';

// Universal VTT: JSON with a picture, and with walls and portals in squares from an origin.

const coordinate = z.number().min(-1e6).max(1e6);
const point = z.object({ x: coordinate, y: coordinate });
const listOf = <Item extends z.ZodType>(item: Item): z.ZodType<z.infer<Item>[]> =>
  z.preprocess((list) => list ?? [], z.array(item)).default([]);

const fileSchema = z.object({
  resolution: z.object({
    map_origin: point.default({ x: 0, y: 0 }),
    map_size: z.object({ x: z.number().min(1), y: z.number().min(1) }),
  }),
  line_of_sight: listOf(z.array(point)),
  objects_line_of_sight: listOf(z.array(point)),
  portals: listOf(z.object({ bounds: z.tuple([point, point]), closed: z.boolean().default(true) })),
  lights: listOf(z.unknown()),
  image: z.string().default(''),
});
type File = z.infer<typeof fileSchema>;

const PARTS: Record<keyof File, string> = {
  resolution: 'grid',
  line_of_sight: 'walls',
  objects_line_of_sight: 'objects',
  portals: 'doors',
  lights: 'lights',
  image: 'picture',
};

/** All in squares, from the picture's top left. */
export interface MapFile {
  width: number;
  height: number;
  picture: Picture;
  /** The picture's width. The grid is wider if that is no whole number. */
  across: number;
  barriers: Barrier[];
  /** The middle of each door and window, as the file has it. */
  portals: (Point & { closed: boolean })[];
  /** What was left out, or may be wrong. */
  warnings: string[];
}

function refuseOver(count: number, most: number, what: string): void {
  if (count > most) refuse('invalid', `It has over ${grouped(most)} ${what}.`);
}

function parsed(bytes: Uint8Array): File {
  refuseOversizedMap(bytes.length);
  const text = legacyHookDecode(bytes, 'utf-8');
  if (!/^\s*\{/.test(text)) refuse('invalid', 'It is not a Universal VTT map.');
  // Counted by their commas, before anything is built from them.
  refuseOver(text.split(',', MAX_VALUES + 1).length, MAX_VALUES, 'numbers in its lists');
  const json = parseJson(text) as object;
  if (!('resolution' in json)) refuse('invalid', 'It is not a Universal VTT map.');
  const file = fileSchema.safeParse(json);
  if (file.success) return file.data;
  const part = PARTS[file.error.issues[0]?.path[0] as keyof File];
  return refuse('invalid', `It is damaged: its ${part} cannot be read.`);
}

function warningsOf(file: File, picture: Picture, portalsKept: number): string[] {
  const { x: across, y: down } = file.resolution.map_size;
  const portalsOff = file.portals.length - portalsKept;
  return [
    Math.abs((across * picture.height) / picture.width - down) > 0.25 &&
      'Its picture has another shape than its grid, so the walls may not line up.',
    portalsOff > 0 && `Left out: ${counted(portalsOff, 'door')} beyond the picture.`,
    file.lights.length > 0 &&
      `Left out: ${counted(file.lights.length, 'light')}. Only walls and doors limit sight.`,
  ].filter((warning) => warning !== false);
}

/** The picture is measured, and not decoded. */
export function readUvtt(bytes: Uint8Array): MapFile {
  const file = parsed(bytes);
  const { map_origin: origin, map_size: size } = file.resolution;
  refuseOver(Math.max(size.x, size.y), MAX_MAP_SIDE, 'squares on a side');
  refuseOver(file.portals.length, MAX_PORTALS, 'doors and windows');
  const picture = pictureIn(file.image);

  const frame: Segment = [0, 0, size.x, size.y];
  const lineOf = (from: Point, to: Point): Segment => [
    from.x - origin.x,
    from.y - origin.y,
    to.x - origin.x,
    to.y - origin.y,
  ];
  const clipped = (kind: Barrier['kind'], whole: Segment): Barrier[] => {
    const line = partInside(onGrain(whole), frame);
    return line ? [{ kind, line }] : [];
  };

  const walls = [...file.line_of_sight, ...file.objects_line_of_sight].flatMap((points) =>
    points.slice(1).flatMap((to, index) => clipped('wall', lineOf(required(points[index]), to))),
  );
  // Dungeondraft writes a window as a portal that is not closed to light.
  const portals = file.portals.flatMap(({ bounds, closed }) =>
    clipped(closed ? 'door' : 'window', lineOf(...bounds))
      .filter(({ line }) => isDrawable(line))
      .map((barrier) => ({ barrier, closed, middle: pointAlong(lineOf(...bounds), 0.5) })),
  );
  const openings = portals.map(({ barrier }) => barrier);
  const tooMany = 'walls and doors on its picture';
  refuseOver(walls.length + openings.length, MAX_BARRIERS, tooMany);
  const barriers = welded([...openings, ...wallsCutAt(openings, walls)]);
  refuseOver(barriers.length, MAX_BARRIERS, tooMany);

  const rounded = (squares: number): number => Number(squares.toFixed(6));
  const squaresOf = (side: number): number => Math.max(2, Math.ceil(side - 0.01));
  return {
    width: squaresOf(size.x),
    height: squaresOf(size.y),
    picture,
    across: size.x,
    barriers,
    portals: portals.map(({ middle, closed }) => ({
      x: rounded(middle.x),
      y: rounded(middle.y),
      closed,
    })),
    warnings: warningsOf(file, picture, portals.length),
  };
}
