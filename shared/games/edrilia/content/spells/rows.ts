import { mapNodes } from '../../../../actions/language/tree';
import { area } from '../../../../actions/nodes/area';
import { effect } from '../../../../actions/nodes/effect';
import { manual } from '../../../../actions/nodes/manual';
import { summon } from '../../../../actions/nodes/summon';
import { onChosen, targets } from '../../../../actions/nodes/targets';
import type { Values } from '../../../../kernel/forms/field';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { once } from '../../../../kernel/once';
import { INSTANTANEOUS } from '../../../../kernel/model/effect';
import { required } from '../../../../kernel/required';
import { CLASS_IDS, type ClassId } from '../../sheet/classes';
import type { SpellValues } from '../../sheet/sheet';
import { span } from './words';

/** The lines above a spell's text. What is left out is the usual. */
interface Heading {
  /** In rounds. Otherwise a standard action. */
  time?: number | 'swift';
  lasts?: string;
  /** "burst 20", "spread 20", "cone 30", "line 120", or true for another shape. */
  area?: string | true;
  /** False if spell resistance does not apply. */
  sr?: false;
  /** False if it has no verbal component. */
  spoken?: false;
  /** Those that an immunity goes by, and "light" or "darkness". */
  descriptors?: string;
  ritual?: true;
  /** What its steps take to be at hand, such as a corpse. */
  needs?: string;
}

/** Its action is made only once it is wanted, so that the book costs nothing at launch. */
export type SpellRow = [
  name: string,
  /** Classes by their first three letters, grouped by level: "wiz sor 3, cle 4". */
  lists: string,
  /** A number is feet, and one in a list is feet for each level. */
  range: SpellValues['range'] | number | [number],
  heading: Heading,
  summary: string,
  does: () => (ActionNode | Action)[],
];

export function levelsIn(lists: string): Map<ClassId, number> {
  const classStarting = (letters: string): ClassId =>
    required(CLASS_IDS.find((id) => id.startsWith(letters)));
  return new Map(
    lists.split(', ').flatMap((group) => {
      const words = group.split(' ');
      return words.slice(0, -1).map((word) => [classStarting(word), Number(words.at(-1))] as const);
    }),
  );
}

const STANDS_ALONE = [targets.kind, area.kind, summon.kind, manual.kind];

/** Whatever has no length of its own lasts as long as the spell. */
function actionOf(steps: Action, duration: string | undefined): Action {
  const length = duration ? span(duration) : null;
  const timed = mapNodes(steps, (node) =>
    'lasts' in node && !node.isAside && !node.whileInside ? { ...node, lasts: length } : node,
  );
  // Neighbours that reach the chosen targets go under one node, so that cancelling waives them together.
  const runs = timed.reduce<Action[]>((all, node) => {
    const last = all.at(-1);
    const joins =
      last?.[0] && !STANDS_ALONE.includes(last[0].kind) && !STANDS_ALONE.includes(node.kind);
    return joins ? [...all.slice(0, -1), [...last, node]] : [...all, [node]];
  }, []);
  return runs.flatMap((run) => (STANDS_ALONE.includes(run[0]?.kind ?? '') ? run : onChosen(run)));
}

/** Break enchantment has to know the effects of these two schools. */
function ofSchool(school: string, action: Action): Action {
  return school === 'enchantment' || school === 'transmutation'
    ? effect.changedIn(action, ({ kinds = [] }) => ({ kinds: [...kinds, school] }))
    : action;
}

/** What a spell with no duration leaves is beyond a dispel. */
function leftBehind(action: Action): Action {
  return effect.changedIn(action, ({ isAside, kinds = [] }) =>
    isAside ? { kinds: [...kinds, INSTANTANEOUS] } : {},
  );
}

function rangeValues(range: SpellRow[2]): Values {
  if (typeof range === 'string') return { range };
  return typeof range === 'number'
    ? { range: 'fixed', feet: range }
    : { range: 'perLevel', feet: range[0] };
}

/** A spell is filed at its wizard level, else at its lowest, as imported ones are. */
export function valuesOf(
  school: string,
  [name, lists, range, heading, summary, does]: SpellRow,
): Values {
  const {
    time,
    area: covers,
    sr = true,
    spoken = true,
    descriptors = '',
    ritual = false,
    needs,
  } = heading;
  const levels = levelsIn(lists);
  const [shape, across] = typeof covers === 'string' ? covers.split(' ') : [];
  const [light] = /\b(?:light|darkness)\b/.exec(descriptors) ?? [];
  // Whoever only looks a name up among the starters need not wait for 623 trees.
  const tree = once(() => {
    const steps = ofSchool(school, does().flat());
    return actionOf(heading.lasts ? steps : leftBehind(steps), heading.lasts);
  });
  return {
    name,
    level: levels.get('wizard') ?? Math.min(...levels.values()),
    school,
    lists: [...levels].map(([classId, level]) => `${classId} ${level}`).join(', '),
    summary,
    ...rangeValues(range),
    ...(time && (time === 'swift' ? { time } : { time: 'rounds', rounds: time })),
    ...(covers && { area: true }),
    ...(shape && { shape, across: Number(across) }),
    ...(shape === 'spread' && { shape: 'burst', spreads: true }),
    ...(light && { descriptor: light }),
    descriptors,
    ignoresSr: !sr,
    verbal: spoken,
    ritual,
    ...(needs && { needs }),
    get action() {
      return tree();
    },
  };
}
