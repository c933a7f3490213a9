import { z } from 'zod';
import { form, labelled, whole } from '../../../kernel/forms/form';
import type { Side } from '../../../kernel/model/combatant';
import { type Consequence, count, logLine } from '../../../kernel/model/consequence';
import type { Spoils } from '../../../kernel/model/encounter';
import { type Offer, offer, offerWith } from '../../../kernel/rules/offer';
import { choiceQuestion } from '../../../kernel/rules/questions';
import { defineStep, type TypedStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { grouped, listed, tally } from '../../../kernel/text';
import { askToStabilise, isDying, isRegenerating, stabilise } from '../sheet/dying';
import { holding, release } from '../combat/grapple';
import { xpOf } from '../content/library/challenge';
import { levelOf } from '../sheet/nature';
import { settings } from '../sheet/settings';
import { statsOf } from '../sheet/sheet';

/** The XP that each level takes, from level 2, in thousands. */
// prettier-ignore
const TRACKS = {
  slow: [3, 7.5, 14, 23, 35, 53, 77, 115, 160, 235, 330, 475, 665, 955, 1350, 1900, 2700, 3850, 5350],
  medium: [2, 5, 9, 15, 23, 35, 51, 75, 105, 155, 220, 315, 445, 635, 890, 1300, 1800, 2550, 3600],
  fast: [1.3, 3.3, 6, 10, 15, 23, 34, 50, 71, 105, 145, 210, 295, 425, 600, 850, 1200, 1700, 2400],
};

/** The name of this counter is stored, so it is part of the format. A foe brings its XP once. */
const OVERCOME = 'overcome';
/** More than so many foes are counted, and not named. */
const MOST_NAMED = 6;
const awardForm = form({ xp: whole('XP in all', 400, [1, 9_999_999]) });

export function xpText(xp: number): string {
  return `${grouped(xp)} XP`;
}

/** The level that so much XP has earned, if that is past the member's own. */
export function levelDue(world: World, id: string, xp = statsOf(world, id).xp): number | null {
  if (xp === 0) return null;
  const earned =
    1 +
    TRACKS[settings.read(world.houseRules).xpTrack].filter((thousands) => xp >= thousands * 1000)
      .length;
  return earned > (levelOf(world.sheet(id)) ?? Infinity) ? earned : null;
}

export function spoilsOf(world: World, id: string): Spoils | null {
  const { cr, gear } = statsOf(world, id);
  const { kind, summonedBy } = world.sheet(id);
  if (kind !== 'creature' || summonedBy || world.counter(id, OVERCOME) > 0) return null;
  return { name: world.name(id), xp: cr ? xpOf(cr) : null, gear };
}

function presentOn(world: World, side: Side): string[] {
  const ids = world.encounter.order.filter(({ vacated }) => !vacated).map(({ id }) => id);
  return ids.filter((id) => world.sheet(id).side === side && world.sheet(id).kind === 'creature');
}

function sharing(
  world: World,
  xp: number,
  from: string,
): { lines: string[]; consequences: Consequence[] } {
  const members = presentOn(world, 'party').filter(
    (id) => world.health(id).state !== 'dead' && !world.sheet(id).summonedBy,
  );
  if (xp === 0 || members.length === 0) return { lines: [], consequences: [] };
  const each = Math.floor(xp / members.length);
  const totalOf = (id: string): number => Math.min(99_999_999, statsOf(world, id).xp + each);
  const due = members.flatMap((id) => {
    const level = levelDue(world, id, totalOf(id));
    return level === null ? [] : `${world.name(id)} has earned level ${level}.`;
  });
  return {
    lines: [
      `${xpText(xp)}${from}: ${xpText(each)} ${members.length > 1 ? 'each ' : ''}for ${listed(members.map((id) => world.name(id)))}.`,
      ...due,
    ],
    consequences: members.map((id) => ({ type: 'setStats', id, values: { xp: totalOf(id) } })),
  };
}

export const settleDying: TypedStep<string[], World> = defineStep(
  'edrilia.settleDying',
  z.array(z.string()),
  (world, ids: string[], { outcome }) => {
    const dying = ids.filter((id) => isDying(world, id));
    if (dying.length === 0) return [];
    if (outcome === 'aid')
      return dying.flatMap((id) => [
        stabilise(world, id),
        logLine(`${world.name(id)} is stabilised.`),
      ]);
    if (outcome === 'roll')
      return [...dying.map((id) => askToStabilise(world, id)), settleDying.later(dying)];
    const heading = {
      title: `${listed(dying.map((id) => world.name(id)))} ${dying.length > 1 ? 'are' : 'is'} dying`,
      rule: 'aftermath',
      cancelLabel: 'Leave it for now',
    };
    return [
      settleDying.after(
        choiceQuestion(
          heading,
          labelled({ aid: 'Someone gives first aid', roll: 'Roll for a round' }),
        ),
        dying,
      ),
    ];
  },
);

export function afterFight(
  world: World,
  spoils: readonly Spoils[],
): { lines: string[]; consequences: Consequence[] } {
  const rated = spoils.filter(({ xp }) => xp !== null);
  const total = rated.reduce((sum, { xp }) => sum + (xp ?? 0), 0);
  const { lines, consequences } = sharing(
    world,
    total,
    ` for ${listed(tally(rated.map(({ name }) => name)))}`,
  );
  const foes = presentOn(world, 'foes');
  const fallen = foes.filter((id) => world.health(id).state !== 'up' || world.isAway(id));
  const note = (words: string, names: string[]): string[] =>
    names.length > 0
      ? [`${words}: ${listed(names.length > MOST_NAMED ? tally(names) : names)}.`]
      : [];
  const namesOf = (ids: string[]): string[] => ids.map((id) => world.name(id));
  const carrying = (gear: string): string[] =>
    tally(spoils.filter((each) => each.gear === gear).map(({ name }) => name));
  const kits = [...new Set(spoils.map(({ gear }) => gear))].filter(Boolean);
  return {
    lines: [
      ...lines,
      ...note(
        'No CR, and so no XP',
        spoils.filter(({ xp }) => xp === null).map(({ name }) => name),
      ),
      ...kits.map((gear) => `Carried by ${listed(carrying(gear))}: ${gear}`),
      ...note('Dying', namesOf(foes.filter((id) => isDying(world, id)))),
      ...note(
        'Will get up again',
        namesOf(
          fallen.filter((id) => world.health(id).state === 'down' && isRegenerating(world, id)),
        ),
      ),
    ],
    consequences: [
      ...consequences,
      ...fallen
        .filter((id) => world.counter(id, OVERCOME) === 0)
        .map((id) => count(id, OVERCOME, 1)),
      ...[...foes, ...presentOn(world, 'party')].flatMap((id) =>
        holding(world, id).flatMap((targetId) => release(world, id, targetId)),
      ),
      settleDying.later(presentOn(world, 'party')),
    ],
  };
}

/** For a foe that fled or yielded, and for what the party earns outside a fight. */
export function experienceOffers(world: World, id: string): Offer[] {
  const award = ({ lines, consequences }: ReturnType<typeof sharing>): Consequence[] => [
    ...lines.map((line) => logLine(line)),
    ...consequences,
  ];
  if (world.sheet(id).side === 'party') {
    const heading = {
      id: 'award-xp',
      kind: 'rare',
      label: 'Award XP',
      detail: 'Shared among the party in this encounter',
    } as const;
    return [offerWith(heading, awardForm, ({ xp }) => award(sharing(world, xp, '')))];
  }
  const xp = spoilsOf(world, id)?.xp;
  if (!xp) return [];
  const heading = {
    id: 'overcome',
    kind: world.encounter.status === 'finished' ? 'other' : 'rare',
    label: 'Count as overcome',
    detail: `It fled or yielded: ${xpText(xp)}`,
  } as const;
  return [
    offer(heading, () => [
      ...award(sharing(world, xp, ` for ${world.name(id)}`)),
      count(id, OVERCOME, 1),
    ]),
  ];
}
