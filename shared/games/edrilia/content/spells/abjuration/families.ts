import { after, checking } from '../../../../../actions/nodes/check';
import { PASS } from '../../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { INSTANTANEOUS } from '../../../../../kernel/model/effect';
import { capitalised } from '../../../../../kernel/text';
import { naming } from '../../../sheet/action-checks/naming';
import { regaining } from '../../../sheet/action-checks/regaining';
import { unlessImmune, unlessResisted } from '../../../sheet/action-checks/resisting';
import { unbinding } from '../../../sheet/action-checks/unravelling';
import { type Alignment, controlBy } from '../../../sheet/alignments';
import type { Lent } from '../../../sheet/lent';
import {
  aboutCaster,
  against,
  allies,
  aura,
  BEYOND_DISPEL,
  bonus,
  caster,
  choose,
  ends,
  endsForAll,
  gm,
  halves,
  hurt,
  kills,
  lasts,
  negates,
  onEntry,
  only,
  part,
  presuming,
  ruling,
  rune,
  sendsAway,
  touch,
  upTo,
  withButtonForOthers,
  zone,
  type Lasting,
} from '../words';

// The abjurations that come in several alignments, energies or strengths.

export function guarded(size: number): ReturnType<typeof bonus> {
  return [...bonus(size, 'deflection', 'defense'), ...bonus(size, 'resistance', 'saves')];
}

/** It bars new control by such creatures, and allows a save to suspend what they have. */
function mindWard(foe: Alignment, ward: Lasting): ActionNode {
  const lasting = lasts({ ...ward, wards: `immune ${controlBy(foe)}` });
  return checking(regaining, { alignment: foe }, after(PASS, [lasting]));
}

export function wardAgainst(foe: Alignment, { bonuses = [], ...more }: Lasting = {}): ActionNode {
  return mindWard(foe, {
    bonuses: [against(foe, guarded(2)), ...bonuses],
    lends: [{ keepsOffSummoned: foe }, `summoned ${foe} creatures cannot touch it`],
    ...more,
  });
}

function otherControl(foe: Alignment): ActionNode {
  return gm(`it also bars possession and control by ${foe} creatures that comes of no spell`);
}

export function protectionFrom(foe: Alignment): Action {
  return [upTo('1', wardAgainst(foe)), otherControl(foe)];
}

export function circleAgainst(foe: Alignment): Action {
  const ward = wardAgainst(foe, { name: `Warded against ${foe} creatures`, whileInside: true });
  return [
    aura('target', 10, onEntry(ward)),
    otherControl(foe),
    gm(
      `summoned ${foe} creatures cannot enter, unless their spell resistance holds; whoever comes back in gets no new save against control`,
    ),
    gm(
      'the first target is the one touched; turned inward, it instead holds a called creature for up to # days',
      '1 per level',
    ),
  ];
}

export function ifExtraplanar(...steps: Action): ActionNode {
  return only('extraplanar', steps, [
    ruling('Is it from another plane?', { Yes: presuming(steps), No: [] }),
  ]);
}

/** Gone for good, unless something anchors it. */
export function sentHome(...more: Action): ActionNode {
  const gone = sendsAway('ever', { name: 'Sent home', kinds: [INSTANTANEOUS] });
  return unlessImmune(['teleportation'], [negates('will', gone, ...more)]);
}

export function dispelAlignment(foe: Alignment): Action {
  const spent = caster(ends());
  const used = choose({
    'Send it home': [touch(only(foe, [ifExtraplanar(spent, unlessResisted([sentHome()]))]))],
    'End a spell on it': [checking(unbinding, { alignment: foe }, after(PASS, [spent]))],
  });
  return [
    caster(
      lasts({
        bonuses: [against(foe, bonus(4, 'deflection', 'defense'))],
        marks: { isMelee: true },
        on: { used: [upTo('1', used)] },
      }),
    ),
    gm('a touch can also spend it on such a spell in an object or a place'),
  ];
}

export function alignedAura(foe: Alignment, backlash: ActionNode): Action {
  const ward = mindWard(foe, {
    bonuses: [guarded(4)],
    lends: [
      { resists: { alignment: foe, spellResistance: 25 } },
      `SR 25 against ${foe} spells and casters`,
    ],
    on: { struck: [only(foe, [backlash])] },
  });
  return [allies(upTo('1 per level', ward)), otherControl(foe)];
}

export function byEnergy(step: (energy: string) => ActionNode): Record<string, Action> {
  const energies = ['acid', 'cold', 'electricity', 'fire', 'sonic'];
  return Object.fromEntries(energies.map((energy) => [capitalised(energy), [step(energy)]]));
}

export function trapNote(caught: string, findDc: string): ActionNode {
  return gm(`set it off on ${caught}; it is DC ${findDc} to find or disable`);
}

export function glyph(level: number, mostDice: number): Action {
  const blasts = byEnergy((energy) =>
    rune(halves('reflex', [hurt(`1d8 per 2 levels max ${mostDice}`, energy)])),
  );
  const stored = rune(gm(`cast the stored spell, of up to level ${level}, at the intruder`));
  return [
    choose({ ...blasts, 'A stored spell': [stored] }),
    trapNote('the intruder and, for a blast, all within 5 ft', `${25 + level}`),
  ];
}

/** Spells that were at work before it was cast are left alone. */
export function globe(level: number): Action {
  const lends: [Lent, string] = [{ barsLevel: level }, `no spell up to level ${level} reaches it`];
  const suspends = { spellsUpTo: level, age: 'newer' } as const;
  return [
    zone(
      aboutCaster(10),
      onEntry(lasts({ name: 'In the globe', lends, suspends, whileInside: true })),
    ),
  ];
}

/** A creature has one at a time, of either strength. */
export function spellImmunity(upToLevel: number): Action {
  const ward = {
    ...lasts({ lends: [{ shrugsOff: { spells: [], upTo: upToLevel } }, 'proof against them'] }),
    origin: 'spell immunity',
  };
  return [upTo('1', checking(naming, { upTo: upToLevel }, after(PASS, [ward])))];
}

/** One attack ends it for all its bearers. */
export const hidden = (): ActionNode => lasts({ on: { attacked: [endsForAll()] } });

export function hiddenFromUndead(): ActionNode {
  const unaware = gm('it senses none of the bearers');
  const looks = only('mindless', [unaware], [negates('will', unaware)]);
  return upTo(
    '1 per level',
    withButtonForOthers('An undead looks', hidden(), only('undead', [looks])),
  );
}

/** A barrier that moves with the caster. `stopping` says whom it turns back. */
export function shell(stopping: (turnedBack: ActionNode) => ActionNode): Action {
  const entered = [stopping(gm('it cannot come in, so move it back out'))];
  return [
    aura('caster', 10, { entered }, { sparesCaster: true }),
    gm('it collapses if it is pushed against a creature that it keeps out'),
  ];
}

/** Whoever enters it passes through all seven colours, and may resist each. */
export function prismatic(blinded: ActionNode): Action {
  const forGood = (name: string, condition: string, ...kinds: string[]): ActionNode =>
    lasts({ name, conditions: [condition], kinds: [...kinds, INSTANTANEOUS], for: 'ever' });
  const colours = {
    red: halves('reflex', [hurt('20', 'fire')]),
    orange: halves('reflex', [hurt('40', 'acid')]),
    yellow: halves('reflex', [hurt('80', 'electricity')]),
    green: unlessImmune(['poison'], [only('living', [negates('fortitude', kills())])]),
    blue: negates('fortitude', forGood('Petrified', 'petrified')),
    indigo: negates('will', forGood('Insanity', 'confused', 'insanity')),
    violet: negates(
      'will',
      sendsAway('ever', { name: 'On another plane', kinds: [INSTANTANEOUS] }),
    ),
  };
  return [
    zone(
      {
        sparesCaster: true,
        marks: { ...BEYOND_DISPEL, button: { label: 'Someone looks at it', isForOthers: true } },
      },
      {
        entered: Object.entries(colours).map(([colour, does]) =>
          part(colour, unlessResisted([does])),
        ),
        called: [only({ hitDiceAtMost: 7 }, [blinded])],
      },
    ),
    gm('it stops all attacks and spells; its button is for whoever looks at it from within 20 ft'),
    gm(
      'the colours fall in order to cone of cold, gust of wind, disintegrate, passwall, magic missile, daylight and dispel magic',
    ),
  ];
}
