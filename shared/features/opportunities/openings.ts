import { z } from 'zod';
import { attack } from '../../actions/nodes/attack';
import { perform } from '../../actions/running/interpreter';
import type { Draft } from '../../kernel/engine/draft';
import type { Option } from '../../kernel/forms/field';
import { many } from '../../kernel/forms/form';
import { questionForm } from '../../kernel/forms/question-form';
import { asTargets, originOf } from '../../kernel/model/action';
import { strikeSchema } from '../../kernel/model/attack';
import {
  type Consequence,
  consequenceSchema,
  forPlayers,
  logLine,
  raiseFact,
} from '../../kernel/model/consequence';
import type { Square } from '../../kernel/model/map';
import type { Answer, Question } from '../../kernel/model/question';
import { choiceQuestion } from '../../kernel/rules/questions';
import { defineStep } from '../../kernel/rules/step';
import type { Provocation } from '../../kernel/rules/tactics';
import type { World } from '../../kernel/rules/world';
import { listed, signed } from '../../kernel/text';
import { bodyOf } from '../map/survey';
import { footworkOf, patchFootwork } from './footwork';

/** An attack of opportunity that is there to be taken. `at` counts the squares of a move before it. */
export const openingSchema = z.object({ strike: strikeSchema, at: z.int() });
export type Opening = z.infer<typeof openingSchema>;

const ATTACK = 'attack';
const whoForm = questionForm({ attackers: many('Who attacks', []) });

/** Each foe's first chance as someone is on these squares in turn, the earliest first. */
export function openingsOn(
  world: World,
  id: string,
  squares: readonly Square[],
  isSpared: (foeId: string, at: number) => boolean = () => false,
): Opening[] {
  const { tactics } = world.ruleset.combat;
  if (!tactics || !world.isFighting) return [];
  const { side } = world.sheet(id);
  const openingFor = (foeId: string): Opening[] => {
    for (const [at, square] of squares.entries()) {
      const swing = !isSpared(foeId, at) && tactics.opportunity(world, foeId, id, square);
      if (swing) return [{ strike: { ...swing, targetId: id }, at }];
    }
    return [];
  };
  return world
    .living()
    .filter((other) => world.sheet(other).side !== side && bodyOf(world, other))
    .filter((foe) => footworkOf(world, foe).opportunities < tactics.opportunitiesOf(world, foe))
    .flatMap(openingFor)
    .sort((first, second) => first.at - second.at);
}

/** For something that is done where one stands. */
export function openingsAgainst(world: World, id: string): Opening[] {
  const body = bodyOf(world, id);
  return body ? openingsOn(world, id, [body]) : [];
}

/** For a preview, which a player may read. So it leaves out the hidden. */
export function attackerNames(world: World, openings: readonly Opening[]): string {
  const ids = openings.map(({ strike }) => strike.attackerId).filter((id) => !world.isHidden(id));
  return listed(ids.map((id) => world.name(id)));
}

/** `does` follows the name: "moves". `waysOut` are what the one who provokes could do instead. */
export function opportunityQuestion(
  world: World,
  does: string,
  openings: readonly Opening[],
  { waysOut = [], squares = [] }: { waysOut?: Option[]; squares?: Square[] } = {},
): Question {
  const attackers = openings.map(({ strike }) => {
    const { bonus } = world.ruleset.combat.attacks.standing(world, strike);
    const label = `${world.name(strike.attackerId)} (${strike.label} ${signed(bonus)})`;
    return { id: strike.attackerId, label };
  });
  const isSeveral = attackers.length > 1;
  const { attackerId = null, targetId = '' } = openings[0]?.strike ?? {};
  const chooserId = isSeveral || world.isHidden(targetId) ? null : attackerId;
  const name = world.name(targetId);
  const text = `${name} ${does} in reach of ${listed(attackers.map(({ label }) => label))}`;
  return choiceQuestion(
    {
      title: `${name} provokes ${isSeveral ? 'attacks' : 'an attack'} of opportunity`,
      rule: 'opportunity',
      cancelLabel: 'No attack',
      forPlayer: { id: chooserId, optionIds: [ATTACK], mayCancel: true },
      mapped: { text, squares, settles: false },
    },
    [{ id: ATTACK, label: 'Attack' }, ...waysOut],
    isSeveral
      ? whoForm.asked({ attackers: { options: attackers, initial: attackers.map(({ id }) => id) } })
      : undefined,
  );
}

export function openingsTaken(openings: Opening[], { outcome, values }: Answer): Opening[] {
  if (outcome !== ATTACK) return [];
  if (openings.length === 1) return openings;
  const { attackers } = whoForm.read(values);
  return openings.filter(({ strike }) => attackers.includes(strike.attackerId));
}

/** Makes the attack, unless an earlier one has settled the matter. */
export const seizeOpening = defineStep('seizeOpening', strikeSchema, (draft: Draft, strike) => {
  const { attackerId: id, targetId } = strike;
  const isUp = (each: string): boolean =>
    draft.isPresent(each) && draft.health(each).state === 'up';
  if (!isUp(id) || !isUp(targetId) || draft.incapacity(id)) return [];
  patchFootwork(draft, id, { opportunities: footworkOf(draft, id).opportunities + 1 });
  const title = `${draft.name(id)}’s attack of opportunity on ${draft.name(targetId)}`;
  const toll = draft.ruleset.combat.attacks.toll?.(draft, id, strike.circumstances);
  const text = `${draft.name(id)} takes an attack of opportunity on ${draft.name(targetId)}.`;
  return [
    forPlayers(logLine(text), [id, targetId]),
    ...(toll?.before ?? []),
    perform({
      action: [attack.of({ strikes: [strike] })],
      origin: originOf(title, { sourceId: id }),
      targets: asTargets([targetId]),
    }),
    ...(toll?.after ?? []),
    raiseFact({ type: 'attacked', id, targetIds: [targetId] }),
  ];
});

export function seizing(openings: readonly Opening[]): Consequence[] {
  return openings.map(({ strike }) => seizeOpening.later(strike));
}

const deedSchema = z.object({ id: z.string(), deed: z.array(consequenceSchema) });

export const finishDeed = defineStep('finishDeed', deedSchema, (world, { id, deed }) =>
  world.isPresent(id) && !world.incapacity(id)
    ? deed
    : [logLine(`${world.name(id)} is stopped, and the action is lost.`)],
);

export const interruptDeed = defineStep(
  'interruptDeed',
  deedSchema.extend({ openings: z.array(openingSchema), ifStruck: z.string().optional() }),
  (_world, { openings, ifStruck, ...rest }, answer) => {
    const taken = openingsTaken(openings, answer);
    const said =
      ifStruck && taken.length > 0 ? [logLine(`Left to you: ${ifStruck}.`, 'danger')] : [];
    return [...seizing(taken), ...said, finishDeed.later(rest)];
  },
  (_world, { deed }) => deed,
);

function openingsFor(world: World, { id, foeIds }: Provocation): Opening[] {
  return openingsAgainst(world, id).filter(
    ({ strike }) => foeIds?.includes(strike.attackerId) ?? true,
  );
}

/** For a preview: who could strike first. */
export function provokedLines(world: World, provocations: readonly Provocation[]): string[] {
  const names = attackerNames(
    world,
    provocations.flatMap((each) => openingsFor(world, each)),
  );
  return names ? [`From the map: it provokes ${names}`] : [];
}

/** A deed that lets foes in reach strike first. It is done if its doer can still act. */
export function provoking(
  world: World,
  provocations: readonly Provocation[],
  whole: Consequence[],
): Consequence[] {
  return provocations.reduceRight((deed, provocation) => {
    const { id, does, ifStruck } = provocation;
    const openings = openingsFor(world, provocation);
    if (openings.length === 0) return deed;
    const question = opportunityQuestion(world, does, openings);
    return [interruptDeed.after(question, { id, deed, openings, ...(ifStruck && { ifStruck }) })];
  }, whole);
}
