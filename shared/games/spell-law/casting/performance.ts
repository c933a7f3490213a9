import type { Ground } from '../../../features/areas/spell-area';
import type { Performance } from '../../../kernel/model/action';
import type { Term } from '../../../actions/language/quantity';
import { after, checking } from '../../../actions/nodes/check';
import { effect } from '../../../actions/nodes/effect';
import type { Values } from '../../../kernel/forms/field';
import { asTargets, originOf, type Action } from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import { crossing } from '../combat/crossing';
import { THROUGH, type Flight } from '../combat/flight';
import { detailsOf, realmOf, statsOf } from '../sheet/sheet';
import { parrying } from './parry/check';

/** A spell as it leaves its caster. */
export interface Launch {
  casterId: string;
  spell: Spell;
  targetIds: string[];
  ground?: Ground | undefined;
  total: Flight['total'];
  /** From the mastery of duration. */
  extraLevels: number;
}

function lastingLonger(action: Action, levels: number): Action {
  const raised = (term: Term): Term => ({
    ...term,
    per: term.per && { ...term.per, ahead: term.per.ahead + levels },
  });
  return effect.changedIn(action, ({ lasts }) => ({
    lasts: lasts && { ...lasts, length: lasts.length.map(raised) },
  }));
}

/** The spell's own action comes after what lies between, and after any parry. */
export function performanceOf(world: World, launch: Launch, media: Values[]): Performance {
  const { casterId, spell, targetIds, ground, total, extraLevels } = launch;
  const { kind, element, table } = detailsOf(spell);
  const own = lastingLonger(spell.action, extraLevels);
  const parried = kind === 'utility' ? own : [checking(parrying, {}, after(THROUGH, own))];
  const flight = {
    kind,
    element,
    realm: realmOf(world, casterId, spell),
    total,
    table,
  } satisfies Partial<Flight>;
  return {
    action: [checking(crossing, { media }, after(THROUGH, parried))],
    origin: originOf(spell.name, {
      sourceId: casterId,
      casterLevel: statsOf(world, casterId).level,
      spellLevel: spell.level,
    }),
    targets: asTargets(targetIds),
    results: { ...flight, ...(ground && { squares: ground.squares }) },
  };
}
