import { attack, MOST_STRIKES } from '../../actions/nodes/attack';
import { perform } from '../../actions/running/interpreter';
import type { Json, Option, Values } from '../../kernel/forms/field';
import { type Form, form, type Input, many, one, shownIf, without } from '../../kernel/forms/form';
import { asTargets, originOf } from '../../kernel/model/action';
import type { Attack, Strike, Swing } from '../../kernel/model/attack';
import { type Consequence, logLine } from '../../kernel/model/consequence';
import { refuse } from '../../kernel/refusal';
import { required } from '../../kernel/required';
import {
  actionBlock,
  deferred,
  type Offer,
  offerWith,
  opponentOptions,
  previewing,
  type Takeable,
} from '../../kernel/rules/offer';
import { chosenIds } from '../../kernel/rules/questions';
import type { World } from '../../kernel/rules/world';
import { capitalised, listed, tally } from '../../kernel/text';
import { bodyOf, feetApart } from '../map/survey';
import { provoking } from '../opportunities/openings';
import { attackPreview } from './forecast';
import {
  anyRangeInput,
  hasMovedOff,
  mapLines,
  movedLines,
  provocationsIn,
  reachProblems,
  waivingReach,
} from './on-the-map';
import { type Routine, routinesOf, routineText, swingsOf } from './routines';
import { oncePer, oncePerText } from '../../kernel/once';

const SAME_TARGET: Option = { id: '', label: 'The same target' };
/** Past this, the strikes of a routine are not aimed one by one. */
const MOST_SPLIT = 12;
const NOTHING_TOLD: Values = {};

/** The likeliest target first: an opponent, on their feet, and near. */
export function attackTargets(world: World, id: string): Option[] {
  const { side } = world.sheet(id);
  const rank = ({ id: other }: Option): number =>
    Number(world.sheet(other).side === side) * 2e6 +
    Number(world.health(other).state !== 'up') * 1e6 +
    (feetApart(world, id, other) ?? 1e5);
  const ranked = opponentOptions(world, id).map((option) => ({ option, rank: rank(option) }));
  return ranked.sort((first, second) => first.rank - second.rank).map(({ option }) => option);
}

/** What bars any attack, in any game. Whose turn it is does not, since an attack can come out of turn. */
export function attackBlock(world: World, id: string): string | null {
  const pending = world.ruleset.pendingSpell(world, id);
  return actionBlock(world, id) ?? (pending && `Busy with ${pending.name}`);
}

function routineBlock(world: World, id: string, swings: readonly Swing[]): string | null {
  return attackBlock(world, id) ?? world.ruleset.combat.attacks.block?.(world, id, swings) ?? null;
}

function attackForm(
  world: World,
  id: string,
  routines: readonly Routine[],
  first: Routine,
): Form<Values> {
  const { circumstances, onlyFor = {}, onMap = {} } = world.ruleset.combat.attacks;
  const isPlaced = bodyOf(world, id) !== null;
  const unused = isPlaced ? Object.keys(onMap) : Object.values(onMap);
  const targets = attackTargets(world, id);
  const allies = targets.filter(
    (other) =>
      world.sheet(other.id).side === world.sheet(id).side &&
      routinesOf(world, other.id).length > 0 &&
      !world.incapacity(other.id),
  );
  const ofKind = (kind: Attack['kind']): string[] =>
    routines.filter((routine) => routine.kind === kind).map((routine) => routine.id);
  const asked = circumstances.fields.filter(({ key }) => !unused.includes(key));
  const told = asked.map((field): [string, Input<Json>] => {
    const kind = onlyFor[field.key];
    return [field.key, () => ({ ...field, ...(kind && shownIf('routine', ...ofKind(kind))) })];
  });
  const splits = routines.flatMap((routine) => {
    const swings = swingsOf(routine, id, {});
    const more = { section: 'Split among targets', ...shownIf('routine', routine.id) };
    return swings.length < 2 || swings.length > MOST_SPLIT
      ? []
      : swings.map(({ label }, index) => [
          `${routine.id}/${index}`,
          one(capitalised(label), [SAME_TARGET, ...targets], more),
        ]);
  });
  return without(
    form<Values>({
      target: one('Target', targets),
      routine: one(
        'With',
        routines.map((routine) => ({ id: routine.id, label: routine.label })),
        { initial: first.id },
      ),
      ...Object.fromEntries([...told, ...splits]),
      anyRange: anyRangeInput,
      joining: many(
        'Attacking with them',
        allies.map(({ id: allyId, label }) => ({ id: allyId, label })),
        { section: 'Several attackers', isRuling: true },
      ),
    }),
    { joining: allies.length === 0, anyRange: !isPlaced },
  );
}

/** Whoever joins in uses the routine of the same name, or else their first of that kind. */
function matching(world: World, id: string, { label, kind }: Routine): Routine {
  const routines = routinesOf(world, id);
  return required(
    routines.find((each) => each.label === label) ??
      routines.find((each) => each.kind === kind) ??
      routines[0],
  );
}

function strikesFor(world: World, id: string, values: Values): Strike[] {
  const { attacks } = world.ruleset.combat;
  const routine = required(routinesOf(world, id).find((each) => each.id === values.routine));
  const circumstances = attacks.circumstances.read(values);
  const attackerIds = [id, ...chosenIds(values.joining).filter((other) => other !== values.target)];
  const strikes = attackerIds.flatMap((attackerId) => {
    const own = swingsOf(
      attackerId === id ? routine : matching(world, attackerId, routine),
      attackerId,
      circumstances,
    ).map((swing, index) => ({
      ...swing,
      targetId: String((attackerId === id && values[`${routine.id}/${index}`]) || values.target),
    }));
    return [...own, ...(attacks.followers?.(world, own) ?? [])];
  });
  if (strikes.length > MOST_STRIKES)
    refuse(
      'invalid',
      `That is ${strikes.length} attacks, and ${MOST_STRIKES} is the most at once.`,
    );
  return strikes;
}

/** An attack out of turn by someone who has readied an action is that action. */
function takingReadied(world: World, id: string): Consequence[] {
  const { activeId } = world.encounter;
  const hasReadied =
    activeId !== null && activeId !== id && typeof world.place(id)?.readied === 'string';
  return hasReadied
    ? [
        logLine(`${world.name(id)} takes the readied action.`),
        { type: 'takeReadied', id, triggerId: activeId },
      ]
    : [];
}

function attacking(world: World, id: string, values: Values, forced: boolean): Consequence[] {
  const strikes = strikesFor(world, id, values);
  const attackerIds = [...new Set(strikes.map(({ attackerId }) => attackerId))];
  for (const attackerId of forced ? [] : attackerIds) {
    const block = routineBlock(
      world,
      attackerId,
      strikes.filter((strike) => strike.attackerId === attackerId && !strike.follows),
    );
    if (block) refuse('unavailable', `${world.name(attackerId)}: ${block}.`, 'routine');
  }
  const [problem = null] = reachProblems(world, strikes);
  const waiver = waivingReach(
    `${world.name(id)}’s attack`,
    problem,
    values.anyRange === true || forced,
  );
  const { circumstances } = required(strikes[0]);
  const tolls = attackerIds.flatMap(
    (each) => world.ruleset.combat.attacks.toll?.(world, each, circumstances) ?? [],
  );
  const targetIds = [...new Set(strikes.map(({ targetId }) => targetId))];
  const names = (ids: string[]): string => listed(tally(ids.map((each) => world.name(each))));
  const who = attackerIds.length > 1 ? `${names(attackerIds)} attack` : `${world.name(id)} attacks`;
  const title = `${who} ${listed(targetIds.map((each) => world.name(each)))}`;
  const deed = [
    ...tolls.flatMap(({ before }) => before),
    perform({
      action: [{ kind: attack.kind, strikes }],
      origin: originOf(title, { sourceId: id }),
      targets: asTargets(targetIds),
    }),
    ...tolls.flatMap(({ after }) => after),
  ];
  return [
    logLine(`${title}.`),
    ...waiver,
    ...takingReadied(world, id),
    ...provoking(world, provocationsIn(world, strikes), deed),
  ];
}

export function attackOfferId({ id }: Routine): string {
  return `attack/${id}`;
}

/** After a move, the single attacks come first. */
function likeliestFirst(world: World, id: string, routines: Routine[]): Routine[] {
  const rank = (routine: Routine): number => Number(swingsOf(routine, id, NOTHING_TOLD).length > 1);
  return hasMovedOff(world, id)
    ? routines.toSorted((first, second) => rank(first) - rank(second))
    : routines;
}

/** An offer for each routine. All have the same form, which starts out at their own. */
export function attackOffers(world: World, id: string): Offer[] {
  const routines = routinesOf(world, id);
  if (routines.length === 0 || world.living().every((other) => other === id)) return [];
  return likeliestFirst(world, id, routines).map((routine) => {
    const heading = {
      id: attackOfferId(routine),
      kind: 'attack',
      label: routine.label,
      detail: routineText(world, id, routine),
      blocked: routineBlock(world, id, swingsOf(routine, id, NOTHING_TOLD)),
    } as const;
    return deferred(heading, () => {
      const inputs = attackForm(world, id, routines, routine);
      const whole = offerWith(heading, inputs, (values, _table, forced) =>
        attacking(world, id, values, forced),
      );
      return previewing(whole, inputs, (values) => {
        const strikes = strikesFor(world, id, values);
        const { lines, forecasts } = attackPreview(world, strikes);
        return {
          lines: [
            ...reachProblems(world, strikes).slice(0, 1),
            ...movedLines(world, id, strikes),
            ...lines,
            ...mapLines(world, strikes),
          ],
          forecasts,
        };
      });
    });
  });
}

const aimedAt = oncePer((routine: Routine) =>
  oncePerText((target): Values => ({ routine: routine.id, target })),
);

/** One of those offers, to be taken up. An attack with nothing but a target, as most are, needs no form. */
export function attackToTake(world: World, id: string, offerId: string): Takeable | undefined {
  const routine = routinesOf(world, id).find((each) => attackOfferId(each) === offerId);
  const others = world.living().filter((other) => other !== id);
  if (!routine || others.length === 0) return undefined;
  return {
    kind: 'attack',
    label: routine.label,
    blocked: routineBlock(world, id, swingsOf(routine, id, NOTHING_TOLD)),
    perform(values, _table, forced) {
      const target =
        Object.keys(values).length === 1 && others.find((other) => other === values.target);
      const read = target
        ? aimedAt(routine)(target)
        : attackForm(world, id, routinesOf(world, id), routine).read(values);
      return attacking(world, id, read, forced);
    },
  };
}
