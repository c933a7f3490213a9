import { z } from 'zod';
import { answersToBlow } from '../../../../actions/attacks/setting-off';
import { defineActionCheck } from '../../../../actions/language/check-kind';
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
  PASS,
  passed,
  type Modifier,
} from '../../../../kernel/dice/roll';
import type { Json } from '../../../../kernel/forms/field';
import { type Action, targetSchema } from '../../../../kernel/model/action';
import type { Attack } from '../../../../kernel/model/attack';
import { logLine } from '../../../../kernel/model/consequence';
import type { Verdict } from '../../../../kernel/model/progress';
import { fails } from '../../../../kernel/odds/chances';
import { passOr } from '../../../../kernel/odds/rolls';
import type { Visit, ActionCheck, Onward } from '../../../../kernel/rules/action-parts';
import { MISS } from '../../../../kernel/rules/combat';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { greatestPower } from '../casters';
import { touchAttack, spellAttack } from '../checks';
import { images, nearMiss } from '../images';
import { lentTo } from '../lent';
import { hasNoVitals, isIncorporeal } from '../nature';
import { positionOf, overrulingIn } from '../position';
import { touchRoller } from '../rollers';
import { ENERGY_DRAINED, printedModifier, modifierShift } from '../scores';
import { statsOf } from '../sheet';
import { concealmentOf, seenAnyway, unseenBy } from '../sight';
import { armorClassOf, hasUncannyDodge } from '../stance';
import { applying } from '../applying';

// The attack rolls of spells: a touch, and the blow of something that a spell has made.

const MISSED = fails('miss', 'Miss');

/** What tells one kind of attack from another. */
interface Aiming {
  title: string;
  kind: Attack['kind'];
  threat: number;
  /** The caster's own hand strikes, and so meets a fire shield. */
  isByHand?: boolean;
  roll(targetId: string): Roll;
}

/** Hits that have been settled, and the attacks that have yet to be. */
const pendingSchema = z.object({
  hits: z.array(targetSchema),
  attacks: z.array(z.object({ target: targetSchema, rolls: z.array(rolledSchema) })),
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

function drains(action: Action): boolean {
  return (
    tallyNode.in(action).length > 0 ||
    effect.in(action).some(({ conditions }) => conditions.includes(ENERGY_DRAINED))
  );
}

/** Whether a roll leaves the attack on its way to the creature itself. */
const goesOn = (rolled: Rolled): boolean =>
  rolled.label === DECOY ? rolled.outcome !== MISS : rolled.label === CONFIRMING || passed(rolled);

/** After a hit: whether it found an image, and then whether a threat is a critical hit. */
function rollOwed(
  { world, origin }: Visit,
  aiming: Aiming,
  { target: { id }, rolls }: Pending['attacks'][number],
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
    onward.some(({ action }) => damage.in(action).length > 0) &&
    !isIncorporeal(world, id) &&
    !hasNoVitals(world, id, 'critical hits');
  return threatens
    ? {
        title: `Confirming ${origin.name} at ${world.name(id)}`,
        roll: { ...aiming.roll(id), label: CONFIRMING },
      }
    : null;
}

/** One attack at a time, since each can cost its target an image. */
function settleNext(visit: Visit, aiming: Aiming, pending: Pending, onward: Onward): Verdict {
  const { world, origin } = visit;
  const [attack, ...attacks] = pending.attacks;
  if (!attack) return { outcome: PASS, targets: pending.hits };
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
    onward.some(({ action }) => drains(action));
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
          ? `${LEFT_TO_YOU}a confirmed critical doubles ability damage and negative levels`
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
function attackingBy<Terms>(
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
      const rolls = visit.targets.flatMap(({ id }) =>
        [aiming.roll(id), rollToFind(visit, aiming, id) ?? []].flat(),
      );
      return { question: rollQuestion(heading, ...rolls) };
    },
    answer(terms, visit, { rolls }, onward) {
      const aiming = aimingOf(terms, visit);
      if (visit.memo !== null)
        return settleNext(visit, aiming, withRolls(pendingIn(visit), rolls), onward);
      const left = [...rolls];
      const attacks = visit.targets.map((target) => ({
        target,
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
      return [real, rollToFind(visit, aiming, id), aiming.roll(id)].reduce(
        (rest, roll) => (roll ? passOr(roll, rest, MISSED) : rest),
        onward(PASS),
      );
    },
  };
}

function rollToHit(visit: Visit, kind: Attack['kind'], targetId: string, touch: boolean): Roll {
  const { world, origin, results } = visit;
  const attackerId = origin.sourceId ?? '';
  const {
    modifiers,
    cover,
    note: placed,
  } = positionOf(world, { attackerId, targetId, kind }, overrulingIn(results));
  const roller = touchRoller(world, attackerId, kind);
  const attacker = {
    ...roller,
    label: `At ${world.name(targetId)}`,
    modifiers: [...roller.modifiers, ...modifiers, ...seenAnyway(world, attackerId, targetId)],
  };
  const unseen = unseenBy(world, attackerId, targetId);
  const ac = armorClassOf(world, targetId, { attackerId, touch, kind, unseen }).total + cover;
  const note = [placed, ...lentTo(world, targetId, 'warning')].filter(Boolean).join('. ');
  return { ...(touch ? touchAttack : spellAttack)(attacker, ac), ...(note && { note }) };
}

export const touching = defineActionCheck('edrilia.touch', z.strictObject({}), {
  words: () => ({ label: 'Attack', text: 'touch attack' }),
  ...attackingBy((_terms, visit) => {
    const kind = visit.results.isMelee ? 'melee' : 'ranged';
    return {
      title: 'Touch attack',
      kind,
      threat: 20,
      isByHand: kind === 'melee',
      roll: (id) => rollToHit(visit, kind, id, true),
    };
  }),
});

/** By what a spell's own attack or manoeuvre is rolled, beside its bonus. */
export const SPELL_BASES = {
  nothing: 'Nothing',
  level: 'The caster level',
  casting: 'The caster level and casting ability',
  wisdom: 'The caster’s base attack and Wisdom',
  throw: 'The caster’s own ranged attack',
};

export const spellBonusSchema = z.strictObject({
  bonus: z.int().min(-20).max(99),
  plus: z.enum(Object.keys(SPELL_BASES) as (keyof typeof SPELL_BASES)[]),
});
export type SpellBonus = z.infer<typeof spellBonusSchema>;

export function spellModifiers({ world, origin }: Visit, { bonus, plus }: SpellBonus): Modifier[] {
  const id = origin.sourceId ?? '';
  const wisdom = printedModifier(world, id, 'wisdom') + modifierShift(world, id, 'wisdom');
  return applying([
    [plus === 'level' || plus === 'casting', 'caster level', origin.casterLevel],
    [plus === 'casting', 'ability', greatestPower(world, id).modifier],
    [plus === 'wisdom', 'base attack', statsOf(world, id).baseAttack ?? 0],
    [plus === 'wisdom', 'Wisdom', wisdom],
    [true, origin.name, bonus],
  ]);
}

const strikeTerms = spellBonusSchema.extend({
  threat: z.int().min(2).max(20),
  isUnseen: z.boolean(),
});

function rollToStrike(visit: Visit, terms: z.infer<typeof strikeTerms>, targetId: string): Roll {
  const {
    world,
    origin: { sourceId },
  } = visit;
  const own = spellModifiers(visit, terms);
  if (terms.plus === 'throw') {
    const thrown = rollToHit(visit, 'ranged', targetId, false);
    return { ...thrown, modifiers: [...thrown.modifiers, ...own] };
  }
  const isUnseen = terms.isUnseen && lentTo(world, targetId, 'sees').length === 0;
  const unseen = isUnseen && !hasUncannyDodge(world, targetId) ? 'unseen attacker' : null;
  const ac = armorClassOf(world, targetId, { attackerId: sourceId ?? '', kind: 'melee', unseen });
  const modifiers = [...own, ...applying([[isUnseen, 'invisible', 2]])];
  const isUntold = terms.plus === 'wisdom' && statsOf(world, sourceId ?? '').baseAttack === null;
  return {
    ...spellAttack(
      { rollerId: sourceId, label: `At ${world.name(targetId)}`, modifiers },
      ac.total,
    ),
    ...(isUntold && { note: 'The caster’s sheet has no base attack' }),
  };
}

/** Against the whole AC. */
export const striking = defineActionCheck('edrilia.strike', strikeTerms, {
  words: () => ({ label: 'Attack', text: 'attack' }),
  ...attackingBy<z.infer<typeof strikeTerms>>((terms, visit) => ({
    title: 'Attack',
    kind: terms.plus === 'throw' ? 'ranged' : 'melee',
    threat: terms.threat,
    roll: (id) => rollToStrike(visit, terms, id),
  })),
});
