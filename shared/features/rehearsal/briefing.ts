import type { Side } from '../../kernel/model/combatant';
import { byAge } from '../../kernel/model/state';
import { refuse } from '../../kernel/refusal';
import type { World } from '../../kernel/rules/world';
import { comparable, listed, tally } from '../../kernel/text';
import { mapOf } from '../map/survey';
import { type Deed, harms } from './deed';
import { isQuickEnough, isWeapon } from './deeds';
import { USUAL_SPEED } from './ground';
import { MOST_ROUNDS } from './limits';
import type { Playbook } from './playbook';
import { ridersOf } from './riders';
import { poolsOf } from './score';
import type { Spending, Targeting } from './manners';
import type { Setup } from './setup';
import type { Scene } from './staging';
import { livingOn } from './table';

/** A spell or an ability. */
export interface Resource {
  offerId: string;
  name: string;
  isUsable: boolean;
  /** A spell that cannot be cast even at the start. */
  isLacking: boolean;
  /** It would harm others, but these foes are proof against it. */
  isInVain: boolean;
}

export interface Fighter {
  id: string;
  name: string;
  side: Side;
  maxHp: number;
  pools: { counter: string; label: string; max: number }[];
  resources: Resource[];
}

/** All that a report says which does not depend on the dice. */
export interface Briefing {
  encounter: string;
  fighters: Fighter[];
  leavesDeathToGm: boolean;
  tactics: string[];
  warnings: string[];
}

const TARGETS: Record<Targeting, string> = {
  focus: 'the standing enemy with the fewest hit points',
  spread: 'the standing enemy that has been aimed at least',
  casters: 'whoever has a spell under way, then other casters, then the fewest hit points',
};

const SPENDS: Record<Spending, string> = {
  freely: 'spells and uses whenever they do better than what is free',
  sparingly: 'spells and uses only for twice what is free, or on the fallen',
  never: 'nothing that can run out',
};

function groundText({ world, setup, hasOpenedDoors }: Scene): string[] {
  if (!mapOf(world)) {
    const caught = setup.caught === 1 ? 'one enemy' : `${setup.caught} enemies`;
    const others = setup.caught > 1 ? ': the side’s target, and then whoever it harms most' : '';
    return [
      `With no map, everyone is in reach and may make a full attack. Nobody flanks, charges or provokes. An area catches ${caught} and no friend${others}.`,
    ];
  }
  return [
    `On the map, each moves by their speed (${USUAL_SPEED} ft if the sheet has none) round walls and enemies, and only if no target is in range. After more than a step they make one attack. Nobody charges or seeks a flank.`,
    'An area is aimed at the enemy where it does most, and harm to a friend counts double against it.',
    ...(hasOpenedDoors ? ['All doors stand open, since the sides could not meet otherwise.'] : []),
  ];
}

function sideText(who: string, [goes, spends]: [string, string], side: Side, setup: Setup): string {
  return `${who} ${goes} for ${TARGETS[setup[`${side}Targeting`]]}, and ${spends} ${SPENDS[setup[`${side}Spending`]]}.`;
}

function tacticsText(scene: Scene): string[] {
  const { world, setup } = scene;
  const start = world.isFighting
    ? `Each run goes on from round ${world.encounter.round}, and whoever is up takes their turn.`
    : 'Each run rolls whatever initiative is not set, and nobody is surprised.';
  return [
    `${start} The party starts ${setup.rested ? 'fully rested' : 'as it stands'}.`,
    'In each turn a creature uses the attack, spell or ability with the best mean result: damage up to the hit points left, or what a condition or a bonus is worth in damage. Conditions and bonuses are tried once on each target.',
    'Healing the fallen comes first. A friend at a third of their hit points is healed if that beats attacking. A spell under way is seen through. One that lends its caster a power is put to use.',
    sideText('The party', ['goes', 'spends'], 'party', setup),
    sideText('The foes', ['go', 'spend'], 'foes', setup),
    ...groundText(scene),
    ...world.ruleset.rehearsing.notes,
    `What a spell leaves to the GM does not happen. Nobody flees or strikes the fallen. A run ends when a side has nobody up, and counts the dead of that moment. It is undecided if both sides fall in one turn, or after ${MOST_ROUNDS} rounds.`,
  ];
}

/** Its own side stands in for ordinary creatures. */
function wouldHarmAFriend(world: World, id: string, deed: Deed): boolean {
  const friends = livingOn(world, world.sheet(id).side);
  return (
    !deed.isPersonal && isQuickEnough(deed) && friends.some((friend) => harms(deed.outlook(friend)))
  );
}

function fighterOf(world: World, playbook: Playbook, id: string): Fighter {
  const { name, side } = world.sheet(id);
  const { deeds = [], useless = [] } = playbook.get(id) ?? {};
  const { applied, unused } = ridersOf(world, id);
  const riding = [...applied, ...unused.map(comparable)];
  const idle = useless.filter((deed) => deed.spell ?? !riding.includes(comparable(deed.name)));
  const resource = (deed: Deed, isUsable: boolean): Resource => ({
    offerId: deed.offerId,
    name: deed.name,
    isUsable,
    isLacking: isUsable && deed.kind === 'spell' && !deed.isAvailable(world),
    isInVain: !isUsable && wouldHarmAFriend(world, id, deed),
  });
  return {
    id,
    name,
    side,
    maxHp: world.hitPoints(id).max,
    pools:
      side === 'party'
        ? poolsOf(world, id).map(({ counter, label, max }) => ({ counter, label, max: max ?? 0 }))
        : [],
    resources: [
      ...idle.map((deed) => resource(deed, false)),
      ...unused.map((rider) => ({
        offerId: '',
        name: rider,
        isUsable: false,
        isLacking: false,
        isInVain: false,
      })),
      ...deeds.filter(({ kind }) => kind !== 'attack').map((deed) => resource(deed, true)),
    ],
  };
}

function canFight(world: World, playbook: Playbook, id: string): boolean {
  return (playbook.get(id)?.deeds ?? []).some((deed) => isWeapon(world, id, deed));
}

/** Refuses a fight in which a whole side can do nothing. */
export function briefingOf(scene: Scene, playbook: Playbook): Briefing {
  const { world } = scene;
  const lacks = 'no attack, spell or ability that a rehearsal can fight with';
  const idleText = (ids: string[]): string =>
    `${listed(tally(ids.map((id) => world.name(id))))} ${ids.length > 1 ? 'have' : 'has'} ${lacks}.`;
  const sides = (['party', 'foes'] as const).map((side) => livingOn(world, side).sort(byAge));
  const idle = sides.flat().filter((id) => !canFight(world, playbook, id));
  const helpless = sides.filter((ids) => ids.every((id) => idle.includes(id))).flat();
  if (helpless.length > 0) refuse('unavailable', idleText(helpless));
  return {
    encounter: world.encounter.name,
    fighters: sides
      .flat()
      .filter((id) => !world.sheet(id).summonedBy)
      .map((id) => fighterOf(world, playbook, id)),
    leavesDeathToGm: world.ruleset.rehearsing.leavesDeathToGm ?? false,
    tactics: tacticsText(scene),
    warnings: [world.ruleset.rehearsing.warning?.(world), idle.length > 0 && idleText(idle)].filter(
      (text) => typeof text === 'string',
    ),
  };
}
