import { z } from 'zod';
import { answersToBlow } from '../../../../actions/attacks/setting-off';
import { damage } from '../../../../actions/nodes/damage';
import { effect } from '../../../../actions/nodes/effect';
import { LEFT_TO_YOU } from '../../../../actions/nodes/manual';
import { tallyNode } from '../../../../actions/nodes/tally';
import { d } from '../../../../kernel/dice/notation';
import {
  type Roll,
  rolledSchema,
  passOrFail,
  type Rolled,
  FAIL,
  PASS,
  passed,
} from '../../../../kernel/dice/roll';
import type { Json } from '../../../../kernel/forms/field';
import { type Action, idsOf, type Target, targetSchema } from '../../../../kernel/model/action';
import type { Attack } from '../../../../kernel/model/attack';
import { logLine } from '../../../../kernel/model/consequence';
import type { Verdict } from '../../../../kernel/model/progress';
import { fails } from '../../../../kernel/odds/chances';
import { passOr } from '../../../../kernel/odds/rolls';
import type { Visit, ActionCheck, Onward } from '../../../../kernel/rules/action-parts';
import { MISS } from '../../../../kernel/rules/combat';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { confirmingBonus } from '../combat-feats';
import { images, nearMiss } from '../images';
import { hasNoVitals, isIncorporeal } from '../nature';
import { ENERGY_DRAINED } from '../scores';
import { concealmentOf } from '../sight';

// How the attack rolls of a spell are settled: concealment, images and critical hits.

const MISSED = fails('miss', 'Miss');

/** What tells one kind of attack from another. */
interface Aiming {
  title: string;
  kind: Attack['kind'];
  threat: number;
  /** The caster's own hand strikes, and so meets a fire shield. */
  isByHand?: boolean;
  /** At each target. Without this, one. */
  swings?: number;
  /** `swing` counts from 0. */
  roll(targetId: string, swing: number): Roll;
}

/** Hits that have been settled, and the attacks that have yet to be. */
const pendingSchema = z.object({
  hits: z.array(targetSchema),
  attacks: z.array(
    z.object({ target: targetSchema, swing: z.int().optional(), rolls: z.array(rolledSchema) }),
  ),
});
type Pending = z.infer<typeof pendingSchema>;

function rollToFind({ world, origin }: Visit, { kind }: Aiming, targetId: string): Roll | null {
  const chance = concealmentOf(world, origin.sourceId ?? '', targetId, kind);
  if (chance === 0) return null;
  const scale = passOrFail(chance + 1, `a ${chance}% miss chance`, ['Misses', 'Hits']);
  const label = `${world.name(targetId)}’s concealment`;
  return { rollerId: origin.sourceId, label, dice: d(100), modifiers: [], scale };
}

const DECOY = 'mirror images';
const CONFIRMING = 'confirming';

function drainsLevels(action: Action): boolean {
  return effect.in(action).some(({ conditions }) => conditions.includes(ENERGY_DRAINED));
}

/** What a poison or a disease does to a score is no work of the hit itself. */
function canBeDoubled(action: Action): boolean {
  const afflicts = effect
    .in(action)
    .some(({ kinds = [] }) => kinds.includes('poison') || kinds.includes('disease'));
  const saps = tallyNode.in(action).some(({ restores }) => !restores);
  return damage.in(action).length > 0 || (saps && !afflicts);
}

function swingsAt({ targets }: Visit, { swings = 1 }: Aiming): { target: Target; swing: number }[] {
  return targets.flatMap((target) =>
    Array.from({ length: swings }, (_, swing) => ({ target, swing })),
  );
}

/** A target goes on once for each hit, or once as missed if there was none. */
function parted({ targets }: Visit, hits: Target[]): Verdict {
  const missed = targets.filter(({ id }) => !idsOf(hits).includes(id));
  const as = (outcome: string, some: Target[]): [string, string][] =>
    some.map(({ id }) => [id, outcome]);
  return {
    targets: [...hits, ...missed],
    outcomes: Object.fromEntries([...as(PASS, hits), ...as(FAIL, missed)]),
  };
}

/** Whether a roll leaves the attack on its way to the creature itself. */
const goesOn = (rolled: Rolled): boolean =>
  rolled.label === DECOY ? rolled.outcome !== MISS : rolled.label === CONFIRMING || passed(rolled);

/** After a hit: whether it found an image, and then whether a threat is a critical hit. */
function rollOwed(
  { world, origin }: Visit,
  aiming: Aiming,
  { target: { id }, swing = 0, rolls }: Pending['attacks'][number],
  onward: Onward,
): { title: string; roll: Roll } | null {
  const isMade = (wanted: string): boolean => rolls.some(({ label }) => label === wanted);
  if (!rolls.every(goesOn) || isMade(CONFIRMING)) return null;
  const decoy = !isMade(DECOY) && images.roll(world, origin.sourceId ?? '', id);
  if (decoy)
    return {
      title: `Does ${origin.name} find ${world.name(id)}?`,
      roll: { ...decoy, label: DECOY },
    };
  const threatens =
    (rolls[0]?.natural ?? 0) >= aiming.threat &&
    onward.some(({ action }) => canBeDoubled(action)) &&
    !isIncorporeal(world, id) &&
    !hasNoVitals(world, id, 'critical hits');
  if (!threatens) return null;
  const roll = aiming.roll(id, swing);
  const focus = confirmingBonus(world, origin.sourceId ?? '');
  return {
    title: `Confirming ${origin.name} at ${world.name(id)}`,
    roll: { ...roll, label: CONFIRMING, modifiers: [...roll.modifiers, ...focus] },
  };
}

/** One attack at a time, since each can cost its target an image. */
function settleNext(visit: Visit, aiming: Aiming, pending: Pending, onward: Onward): Verdict {
  const { world, origin } = visit;
  const [attack, ...attacks] = pending.attacks;
  if (!attack) return parted(visit, pending.hits);
  const owed = rollOwed(visit, aiming, attack, onward);
  if (owed) {
    const heading = { title: owed.title, rule: 'landing', cancelLabel: 'The spell is wasted' };
    return { question: rollQuestion(heading, owed.roll), memo: pending as Json };
  }
  const { target, rolls } = attack;
  const isHit = rolls.every(goesOn);
  const isImage = rolls.some((rolled) => rolled.label === DECOY && !goesOn(rolled));
  const isCritical = rolls.some((rolled) => rolled.label === CONFIRMING && passed(rolled));
  const mayDrain =
    isHit &&
    (rolls[0]?.natural ?? 0) >= aiming.threat &&
    onward.some(({ action }) => drainsLevels(action));
  const does = isCritical ? 'critically hits' : isHit ? 'hits' : 'misses';
  const hits = isHit
    ? [...pending.hits, { ...target, ...(isCritical && { isCritical }) }]
    : pending.hits;
  return {
    consequences: [
      logLine(
        `${origin.name} ${does} ${world.name(target.id)}.`,
        'plain',
        rolls,
        mayDrain
          ? `${LEFT_TO_YOU}whether a critical hit doubles a spell’s negative levels`
          : undefined,
      ),
      ...(isImage
        ? images.spend(world, target.id)
        : nearMiss(world, origin.sourceId ?? '', target.id, rolls[0])),
    ],
    performs:
      isHit && aiming.isByHand
        ? answersToBlow(world, { attackerId: origin.sourceId ?? '', targetId: target.id }, true)
        : [],
    repeats: true,
    memo: { attacks, hits } as Json,
  };
}

function withRolls({ hits, attacks }: Pending, more: readonly Rolled[]): Pending {
  return {
    hits,
    attacks: attacks.map((attack, place) =>
      place === 0 ? { ...attack, rolls: [...attack.rolls, ...more] } : attack,
    ),
  };
}

/** Each ray has its own roll, so a target can be missed by one and hit by the next. */
export function attackingBy<Terms>(
  aimingOf: (terms: Terms, visit: Visit) => Aiming,
): Pick<ActionCheck<Terms>, 'ask' | 'answer' | 'odds'> {
  const pendingIn = ({ world, memo }: Visit): Pending => world.checked(pendingSchema, memo);
  return {
    ask(terms, visit, onward) {
      const aiming = aimingOf(terms, visit);
      if (visit.memo !== null) return settleNext(visit, aiming, pendingIn(visit), onward);
      const heading = {
        title: `${aiming.title} with ${visit.origin.name}`,
        rule: 'landing',
        cancelLabel: 'The spell is wasted',
      };
      const rolls = swingsAt(visit, aiming).flatMap(({ target: { id }, swing }) =>
        [aiming.roll(id, swing), rollToFind(visit, aiming, id) ?? []].flat(),
      );
      return { question: rollQuestion(heading, ...rolls) };
    },
    answer(terms, visit, { rolls }, onward) {
      const aiming = aimingOf(terms, visit);
      if (visit.memo !== null)
        return settleNext(visit, aiming, withRolls(pendingIn(visit), rolls), onward);
      const left = [...rolls];
      const attacks = swingsAt(visit, aiming).map((attack) => ({
        ...attack,
        rolls: left.splice(0, left[1]?.dice[0]?.sides === 100 ? 2 : 1),
      }));
      return settleNext(visit, aiming, { hits: [], attacks }, onward);
    },
    odds(terms, visit, onward) {
      const [aiming, id] = [aimingOf(terms, visit), visit.targets[0]?.id ?? ''];
      const image = images.roll(visit.world, visit.origin.sourceId ?? '', id);
      const real = image && {
        ...image,
        scale: passOrFail(image.dice[0]?.sides ?? 1, '', ['', '']),
      };
      return [real, rollToFind(visit, aiming, id), aiming.roll(id, 0)].reduce(
        (rest, roll) => (roll ? passOr(roll, rest, MISSED) : rest),
        onward(PASS),
      );
    },
  };
}
