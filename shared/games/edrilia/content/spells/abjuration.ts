import { checking } from '../../../../actions/nodes/check';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { capitalised } from '../../../../kernel/text';
import type { Lent } from '../../sheet/lent';
import { lifting } from '../../sheet/action-checks/remedies';
import { unlessImmune } from '../../sheet/action-checks/resisting';
import { onContact, unlessUnwilling } from './patterns';
import type { SpellRow } from './rows';
import {
  against,
  allies,
  bonus,
  byAmount,
  caster,
  choose,
  dispels,
  ends,
  field,
  gm,
  halves,
  hitDice,
  hurt,
  kills,
  lasts,
  leaves,
  lifts,
  negates,
  OF_FORCE,
  only,
  partial,
  rids,
  ridsOfKinds,
  saps,
  touch,
  unlessOpposed,
  upTo,
} from './steps';
import { slowed } from './transmutation-steps';

type Alignment = 'chaotic' | 'evil' | 'good' | 'lawful';

function guarded(size: number): ReturnType<typeof bonus> {
  return [...bonus(size, 'deflection', 'defense'), ...bonus(size, 'resistance', 'saves')];
}

function mindWard(foe: Alignment): string {
  return `${foe} creatures cannot take control of a warded mind, and a new save at +2 suspends control that they have`;
}

function protectionFrom(foe: Alignment): Action {
  return [
    lasts({ bonuses: [against(foe, guarded(2))] }),
    gm(
      `${mindWard(foe)}; ${foe} summoned creatures cannot touch the bearer, unless attacked or their spell resistance holds`,
    ),
  ];
}

function circleAgainst(foe: Alignment): Action {
  return [
    onContact(
      lasts({
        name: `Warded against ${foe} creatures`,
        bonuses: [against(foe, guarded(2))],
        whileInside: true,
      }),
    ),
    gm(
      `${mindWard(foe)}; ${foe} summoned creatures cannot enter, unless their spell resistance holds`,
    ),
    gm(
      'the circle moves with the one touched; turned inward, it instead holds a called creature for up to # days',
      '1 per level',
    ),
  ];
}

function dispelAlignment(foe: Alignment): Action {
  return [
    caster(lasts({ bonuses: [against(foe, bonus(4, 'deflection', 'defense'))] })),
    gm(
      `one touch spends it, to send home an extraplanar ${foe} creature (Will negates, and spell resistance applies), or to end one ${foe} spell or one enchantment by such a caster`,
    ),
  ];
}

function aura(foe: Alignment, backlash: ActionNode): Action {
  const lends: [Lent, string] = [
    { resists: { alignment: foe, spellResistance: 25 } },
    `SR 25 against ${foe} casters`,
  ];
  return [
    allies(
      upTo(
        '1 per level',
        lasts({ bonuses: [guarded(4)], lends, on: { struck: [only(foe, [backlash])] } }),
      ),
    ),
    gm(`the SR 25 also holds against anyone’s ${foe} spells; ${mindWard(foe)}`),
  ];
}

function byEnergy(step: (energy: string) => ActionNode): Record<string, Action> {
  const energies = ['acid', 'cold', 'electricity', 'fire', 'sonic'];
  return Object.fromEntries(energies.map((energy) => [capitalised(energy), [step(energy)]]));
}

/** Waits on the field, and is spent on the first creatures to be put inside. */
function trap(blast: ActionNode, findDc: string): Action {
  return [
    onContact(blast, caster(ends())),
    gm(`when it goes off, put those caught inside it; it is DC ${findDc} to find or disable`),
  ];
}

function glyph(level: number, mostDice: number): Action {
  const blast = byEnergy((energy) =>
    halves('reflex', [hurt(`1d8 per 2 levels max ${mostDice}`, energy)]),
  );
  return [
    ...trap(
      choose({
        ...blast,
        'A stored spell': [gm(`cast the stored spell, of up to level ${level}, at the intruder`)],
      }),
      `${25 + level}`,
    ),
    gm('a blast catches the intruder and all within 5 ft'),
  ];
}

function globe(level: number): Action {
  const lends: [Lent, string] = [
    { barsLevel: level },
    `no spell up to level ${level} reaches it from outside`,
  ];
  return [
    onContact(lasts({ name: 'In the globe', lends, whileInside: true })),
    gm(
      `the globe stays where it is; inside it, suspend any spell up to level ${level} that is already at work`,
    ),
  ];
}

function spellImmunity(level: number): Action {
  return [
    lasts(),
    gm(
      `name up to # spells of level ${level} or lower; if they allow spell resistance, they fail against the bearer`,
      '1 per 4 levels',
    ),
  ];
}

/** Whoever enters it passes through all seven colours. */
function prismatic(blindness: string): Action {
  return [
    field({
      entered: [
        halves('reflex', [hurt('20', 'fire')]),
        halves('reflex', [hurt('40', 'acid')]),
        halves('reflex', [hurt('80', 'electricity')]),
        unlessImmune(['poison'], [only('living', [negates('fortitude', kills())])]),
        negates('fortitude', leaves('petrified', 'ever')),
        negates(
          'will',
          lasts({ name: 'Insanity', conditions: ['confused'], kinds: ['insanity'], for: 'ever' }),
        ),
        negates('will', gm('it is sent to another plane')),
      ],
    }),
    gm(
      `it stops all attacks and spells, and only the caster passes unharmed; spell resistance is checked for each colour; a creature under 8 Hit Dice that looks from within 20 ft is blind for ${blindness}`,
    ),
    gm(
      'the colours fall in order to cone of cold, gust of wind, disintegrate, passwall, magic missile, daylight and dispel magic',
    ),
  ];
}

// prettier-ignore
export const ABJURATION: SpellRow[] = [
  ['Resistance', 'wiz sor wit bar sum cle ora dru inq 0, pal 1', 'touch', { lasts: '1 minute' },
    'A slight edge on saves',
    () => [lasts({ bonuses: [bonus(1, 'resistance', 'saves')] })]],
  ['Alarm', 'wiz sor bar sum inq ran 1', 'close', { lasts: '2 hours per level', area: 'burst 20', sr: false, ritual: true },
    'Rings when a place is entered',
    () => [field({ entered: [gm('the alarm goes off, unless the password was spoken')] }), gm('it rings aloud for 60 ft, or in the caster’s mind within a mile')]],
  ['Endure elements', 'wiz sor sum cle ora dru pal ran 1', 'touch', { lasts: '24 hours' },
    'At ease in heat and frost',
    () => [lasts(), gm('no saves against weather from −50 to 140 °F; fire and cold damage still hurt')]],
  ['Entropic shield', 'cle ora 1', 'personal', { lasts: '1 minute per level', sr: false },
    'Missiles and rays go astray',
    () => [lasts({ bonuses: [against('ranged', bonus(20, 'untyped', 'missChance'))] })]],
  ['Hide from animals', 'dru ran 1', 'touch', { lasts: '10 minutes per level', spoken: false },
    'Beasts take no notice',
    () => [upTo('1 per level', lasts({ on: { attacked: [ends()] } })), gm('no animal senses the bearers; end it for all once one attacks, or touches an animal')]],
  ['Hide from undead', 'cle ora inq 1', 'touch', { lasts: '10 minutes per level' },
    'The dead take no notice',
    () => [upTo('1 per level', lasts({ on: { attacked: [ends()] } })),
      gm('no undead senses the bearers, but an intelligent one gets a Will save; end it for all once one attacks, channels, or touches or turns undead')]],
  ['Hold portal', 'wiz sor 1', 'medium', { lasts: '1 minute per level', sr: false },
    'Keeps a door shut',
    () => [caster(lasts()), gm('the door counts as locked, and is 5 harder to force; knock opens it')]],
  ['Protection from chaos', 'wiz sor sum cle ora inq pal 1', 'touch', { lasts: '1 minute per level', sr: false },
    'A ward against the chaotic',
    () => protectionFrom('chaotic')],
  ['Protection from evil', 'wiz sor sum cle ora inq pal 1', 'touch', { lasts: '1 minute per level', sr: false },
    'A ward against the wicked',
    () => protectionFrom('evil')],
  ['Protection from good', 'wiz sor sum cle ora inq 1', 'touch', { lasts: '1 minute per level', sr: false },
    'A ward against the virtuous',
    () => protectionFrom('good')],
  ['Protection from law', 'wiz sor sum cle ora inq 1', 'touch', { lasts: '1 minute per level', sr: false },
    'A ward against the lawful',
    () => protectionFrom('lawful')],
  ['Remove fear', 'bar cle ora inq 1', 'close', { lasts: '10 minutes' },
    'Steadies the nerves; it also undoes cause fear',
    () => [upTo('1 + 1 per 4 levels', unlessOpposed('cause fear', lasts({ bonuses: [against('fear', bonus(4, 'morale', 'saves'))] }))), gm('other fear that is already on a bearer is suspended meanwhile')]],
  ['Sanctuary', 'cle ora inq 1', 'touch', { lasts: '1 round per level', sr: false },
    'Attackers must pass a Will save first',
    () => [
      lasts({ lends: [{ warning: 'Left to you: sanctuary, which takes a Will save to attack through' }, 'attackers have to save'], on: { attacked: [ends()] } }),
      gm('each foe that targets the bearer makes one Will save; on a failure it loses that attack, and can make no more on the bearer'),
    ]],
  ['Shield', 'wiz sor mag sum 1', 'personal', { lasts: '1 minute per level', sr: false },
    'A hovering disc of force',
    () => [lasts({ bonuses: [bonus(4, 'shield', 'defense')], wards: 'immune magic missile', marks: OF_FORCE })]],
  ['Shield of faith', 'cle ora inq 1', 'touch', { lasts: '1 minute per level' },
    'A shimmer that turns blows aside',
    () => [lasts({ amount: '2 + 1 per 6 levels max 3', bonuses: [byAmount(1, 'deflection', 'defense')] })]],
  ['Undetectable alignment', 'bar 1, cle ora inq pal 2', 'close', { lasts: '24 hours' },
    'Divination cannot tell good from bad',
    () => [unlessUnwilling(lasts()), gm('no divination shows the bearer’s alignment')]],
  ['Arcane lock', 'wiz sor 2', 'touch', { sr: false },
    'A lock that opens for the caster alone',
    () => [caster(lasts()), gm('it is 10 harder to break or pick, or DC 20 to pick if it had no lock; knock lifts it for 10 minutes')]],
  ['Obscure object', 'wiz sor 2, bar 1, cle ora inq 3', 'touch', { lasts: '8 hours' },
    'Hides a thing from scrying',
    () => [caster(lasts()), gm('scrying cannot find or see an object of up to # lb', '100 per level')]],
  ['Protection from arrows', 'wiz sor sum 2', 'touch', { lasts: '1 hour per level' },
    'Mundane missiles lose their sting',
    () => [lasts({ wards: 'DR 10/magic (ranged)', absorbs: '10 per level max 10' })]],
  ['Resist energy', 'wiz sor sum cle ora dru inq pal 2, ran 1', 'touch', { lasts: '10 minutes per level' },
    'Takes the edge off each hit of one energy',
    () => [choose(byEnergy((energy) => lasts({ name: `Resist ${energy}`, wards: `resist ${energy} #`, amount: '10 + 10 per 4 levels from 7 max 2' })))]],
  ['Shield other', 'cle ora inq pal 2', 'close', { lasts: '1 hour per level' },
    'The caster shares a friend’s wounds',
    () => [lasts({ bonuses: [guarded(1)] }), gm('move half of all hit point damage from the bearer to the caster; end it if they part beyond its range')]],
  ['Dispel magic', 'wiz sor wit mag bar sum cle ora inq pal 3, dru 4', 'medium', { sr: false },
    'Ends or counters a spell',
    () => [dispels()]],
  ['Explosive runes', 'wiz sor 3', 'touch', {},
    'Writing that blows up when it is read',
    () => trap(choose({ 'Within 10 ft': [halves('reflex', [hurt('6d6', 'force')]), gm('anyone close enough to read gets no save')], 'Close enough to read': [hurt('6d6', 'force')] }), '28')],
  ['Glyph of warding', 'wit cle ora inq 3', 'touch', { time: 100 },
    'A hidden sign that punishes an intruder',
    () => glyph(3, 5)],
  ['Magic circle against chaos', 'wiz sor sum cle ora inq pal 3', 'touch', { lasts: '10 minutes per level', area: 'burst 10', sr: false },
    'A ring that wards all in it against the chaotic',
    () => circleAgainst('chaotic')],
  ['Magic circle against evil', 'wiz sor sum cle ora inq pal 3', 'touch', { lasts: '10 minutes per level', area: 'burst 10', sr: false },
    'A ring that wards all in it against the wicked',
    () => circleAgainst('evil')],
  ['Magic circle against good', 'wiz sor sum cle ora inq 3', 'touch', { lasts: '10 minutes per level', area: 'burst 10', sr: false },
    'A ring that wards all in it against the virtuous',
    () => circleAgainst('good')],
  ['Magic circle against law', 'wiz sor sum cle ora inq 3', 'touch', { lasts: '10 minutes per level', area: 'burst 10', sr: false },
    'A ring that wards all in it against the lawful',
    () => circleAgainst('lawful')],
  ['Nondetection', 'wiz sor sum inq 3, ran 4', 'touch', { lasts: '1 hour per level' },
    'Diviners must work to find the bearer',
    () => [lasts(), gm('a divination needs a caster level check of DC #, or 4 more if the caster is the bearer', '11 + 1 per level')]],
  ['Protection from energy', 'wiz sor sum cle ora dru inq 3, ran 2', 'touch', { lasts: '10 minutes per level' },
    'Soaks up one energy until it is spent',
    () => [choose(byEnergy((energy) => lasts({ name: `Protection from ${energy}`, wards: `immune ${energy}`, absorbs: '12 per level max 10' })))]],
  ['Repel vermin', 'bar cle ora dru 4, ran 3', 10, { lasts: '10 minutes per level', area: 'burst 10' },
    'A barrier that bugs cross only in pain',
    () => [field({ entered: [only('vermin', [partial('will', { fail: [gm('it is held outside')], pass: [hurt('2d6')] })])] }),
      gm('vermin with Hit Dice under a third of the caster level cannot enter at all')]],
  ['Antiplant shell', 'dru 4', 10, { lasts: '1 minute per level', area: 'burst 10' },
    'A moving barrier against plant creatures',
    () => [field(), gm('plant creatures cannot attack those inside; it collapses if it is pushed against one')]],
  ['Dimensional anchor', 'wiz sor cle ora 4, sum inq 3', 'medium', { lasts: '1 minute per level' },
    'A ray that stops teleporting and planar travel',
    () => [touch(lasts(), gm('it cannot teleport, blink, turn ethereal or change planes'))]],
  ['Dispel chaos', 'cle ora inq 5, pal 4', 'touch', { lasts: '1 round per level' },
    'A guard against chaos, spent to banish or unbind',
    () => dispelAlignment('chaotic')],
  ['Dispel evil', 'cle ora inq 5, pal 4', 'touch', { lasts: '1 round per level' },
    'A guard against evil, spent to banish or unbind',
    () => dispelAlignment('evil')],
  ['Fire trap', 'wiz sor 4, dru 2', 'touch', { time: 100 },
    'A lid or door that bursts into flame',
    () => [...trap(halves('reflex', [hurt('1d4 + 1 per level max 20', 'fire')]), '29 (27 from a druid)'), gm('it catches all within 5 ft when the object is opened')]],
  ['Freedom of movement', 'bar cle ora dru inq ran 4', 'touch', { lasts: '10 minutes per level' },
    'Nothing grips, holds or slows the bearer',
    () => [lasts({ wards: 'immune paralysis, grappled, entangled' }), gm('the bearer slips a grapple that it is in, ignores whatever else hinders movement, and fights normally under water')]],
  ['Lesser globe of invulnerability', 'wiz sor 4', 10, { lasts: '1 round per level', area: 'burst 10', sr: false },
    'Shuts out spells up to level 3',
    () => globe(3)],
  ['Remove curse', 'wiz sor 4, wit bar cle ora inq pal 3', 'touch', {},
    'A caster level check lifts each curse',
    () => [lifts('curse'), gm('a cursed item can be put down after 1d20 + # against the DC of its curse', '1 per level')]],
  ['Spell immunity', 'cle ora inq 4', 'touch', { lasts: '10 minutes per level' },
    'Proof against a few named lesser spells',
    () => spellImmunity(4)],
  ['Stoneskin', 'wiz sor mag inq 4, sum 3, dru 5', 'touch', { lasts: '10 minutes per level' },
    'Skin that turns blows until it wears away',
    () => [lasts({ wards: 'DR 10/adamantine', absorbs: '10 per level max 15' })]],
  ['Atonement', 'cle ora dru inq 5', 'touch', { time: 600 },
    'Forgiveness for the truly sorry',
    () => [gm('it restores a changed alignment or lost class powers, or offers the caster’s alignment; deliberate misdeeds cost 2,500 gp')]],
  ['Break enchantment', 'wiz sor wit cle ora inq 5, bar pal 4', 'close', { time: 10, sr: false },
    'Undoes enchantments, transmutations and curses',
    () => [
      upTo('1 per level', checking(lifting, { kinds: ['curse', 'enchantment', 'transmutation'], isByLevel: true })),
      gm('what cannot be dispelled yields only up to spell level 5'),
    ]],
  ['Dismissal', 'wiz sor 5, sum cle ora inq 4', 'close', {},
    'Sends one being back to its own plane',
    () => [gm('it works only on an extraplanar creature'), upTo('1', negates('will', gm('remove it from the fight; one time in five it lands on the wrong plane')))]],
  ['Dispel good', 'cle ora inq 5', 'touch', { lasts: '1 round per level' },
    'A guard against good, spent to banish or unbind',
    () => dispelAlignment('good')],
  ['Dispel law', 'cle ora inq 5', 'touch', { lasts: '1 round per level' },
    'A guard against law, spent to banish or unbind',
    () => dispelAlignment('lawful')],
  ["Mage's private sanctum", 'wiz sor 5', 'close', { time: 100, lasts: '24 hours', area: true, sr: false },
    'A place that cannot be seen into or overheard',
    () => [caster(lasts()), gm('no sight, sound, scrying or detect thoughts gets into # cubes of 30 ft from outside', '1 per level')]],
  ['Spell resistance', 'cle ora inq 5', 'touch', { lasts: '1 minute per level' },
    'Spells must fight their way through',
    () => [lasts({ wards: 'SR #', amount: '12 + 1 per level' })]],
  ['Antilife shell', 'cle ora dru 6', 10, { time: 1, lasts: '1 minute per level', area: 'burst 10' },
    'A moving barrier against the living',
    () => [field(), gm('only constructs, elementals, outsiders and undead can enter; it collapses if it is pushed against anything else')]],
  ['Antimagic field', 'wiz sor 6, cle ora 8', 10, { lasts: '10 minutes per level', area: 'burst 10' },
    'No magic works near the caster',
    () => [field(), gm('spells, magic items and supernatural powers are suspended inside, and summoned creatures wink out; it moves with the caster, and cannot be dispelled')]],
  ['Forbiddance', 'cle ora inq 6', 'medium', { time: 6, area: true },
    'Seals a place, and burns those of other alignments',
    () => [field({ entered: [choose({ 'Alignment differs on both axes': [halves('will', [hurt('12d6')])], 'Alignment differs on one axis': [halves('will', [hurt('6d6')])], 'Same alignment, or the password': [] })] }),
      gm('teleporting, planar travel and summoning fail in # cubes of 60 ft; only a caster of at least that level can dispel it', '1 per level')]],
  ['Globe of invulnerability', 'wiz sor 6', 10, { lasts: '1 round per level', area: 'burst 10', sr: false },
    'Shuts out spells up to level 4',
    () => globe(4)],
  ['Greater dispel magic', 'wiz sor wit mag cle ora dru inq 6, bar sum 5', 'medium', { area: 'burst 20', sr: false },
    'Ends several spells, or counters one',
    () => [dispels(4), gm('the same check ends up to # spells or curses on one target, or else one spell on each creature and object in the burst', '1 per 4 levels')]],
  ['Greater glyph of warding', 'cle ora inq 6', 'touch', { time: 100 },
    'A stronger sign that punishes an intruder',
    () => glyph(6, 10)],
  ['Guards and wards', 'wiz sor wit 6', 'unlimited', { time: 300, lasts: '2 hours per level', area: true },
    'Fills a stronghold with fog, webs and false turns',
    () => [caster(lasts()), gm('over # sq ft, corridors fill with fog and stairs with webs, doors lock, some look like wall, and half of all turnings mislead', '200 per level'),
      gm('add one of dancing lights (4 places), magic mouth (2), stinking cloud (2), gust of wind or suggestion')]],
  ['Repulsion', 'wiz sor inq 6, sum 5, cle ora 7', [10], { lasts: '1 round per level', area: true },
    'Creatures cannot bring themselves to come closer',
    () => [onContact(negates('will', lasts({ name: 'Repelled', whileInside: true }))), gm('within up to # ft the repelled cannot move towards the caster, but act freely otherwise; each saves only once', '10 per level')]],
  ['Banishment', 'wiz sor 7, sum inq 5, cle ora 6', 'close', {},
    'Expels a band of planar beings',
    () => [gm('it works only on extraplanar creatures; each hated thing shown adds 2 to the DC, and 1 against spell resistance'),
      hitDice('2 per level', negates('will', gm('remove those who failed from the fight')))]],
  ['Sequester', 'wiz sor 7, sum 5', 'touch', { lasts: '1 day per level', sr: false },
    'Hides a willing sleeper from eyes and divination',
    () => [lasts({ conditions: ['invisible', 'unconscious'] }), gm('no divination finds the bearer, though touch does')]],
  ['Spell turning', 'wiz sor 7, sum 5', 'personal', { lasts: '10 minutes per level', sr: false },
    'Aimed spells bounce back at their casters',
    () => [lasts({ amount: '1d4+6' }), gm('that many levels of spells aimed at the bearer rebound, the last one in proportion; touch, area and effect spells do not')]],
  ['Cloak of chaos', 'cle ora 8', 20, { lasts: '1 round per level', area: 'burst 20' },
    'Guards allies, and confuses lawful attackers',
    () => aura('lawful', unlessImmune(['mind-affecting'], [negates('will', leaves('confused', '1 round'))]))],
  ['Dimensional lock', 'wiz sor cle ora 8, sum 6', 'medium', { lasts: '1 day per level', area: 'burst 20' },
    'A place with no way in or out by magic',
    () => [field(), gm('nothing teleports, blinks, turns ethereal or changes planes into or out of it')]],
  ['Greater spell immunity', 'cle ora 8', 'touch', { lasts: '10 minutes per level' },
    'Proof against a few named spells',
    () => spellImmunity(8)],
  ['Holy aura', 'cle ora 8', 20, { lasts: '1 round per level', area: 'burst 20' },
    'Guards allies, and blinds evil attackers',
    () => aura('evil', negates('fortitude', leaves('blinded', 'ever')))],
  ['Mind blank', 'wiz sor wit 8', 'close', { lasts: '24 hours' },
    'Unseen by divination, and hard to sway',
    () => [lasts({ bonuses: [against('mind-affecting', bonus(8, 'resistance', 'saves'))] }), gm('no divination learns anything of the bearer, not even see invisibility')]],
  ['Prismatic wall', 'wiz sor 8', 'close', { lasts: '10 minutes per level' },
    'Seven colours, each a peril to cross',
    () => prismatic('2d4 rounds')],
  ['Protection from spells', 'wiz sor 8, sum 6', 'touch', { lasts: '10 minutes per level' },
    'A great edge on saves against magic',
    () => [upTo('1 per 4 levels', lasts({ bonuses: [against('spells', bonus(8, 'resistance', 'saves'))] }))]],
  ['Repel metal or stone', 'dru 8', 60, { lasts: '1 round per level', area: 'line 60', sr: false },
    'Waves that drive armour and rock away',
    () => [field(), gm('loose metal and stone of up to 500 lb is pushed 40 ft a round to the end of the line, with whoever wears or holds it')]],
  ['Shield of law', 'cle ora 8', 20, { lasts: '1 round per level', area: 'burst 20' },
    'Guards allies, and slows chaotic attackers',
    () => aura('chaotic', negates('will', slowed('1 round per level')))],
  ['Unholy aura', 'cle ora 8', 20, { lasts: '1 round per level', area: 'burst 20' },
    'Guards allies, and weakens good attackers',
    () => aura('good', negates('fortitude', saps('1d6', 'strength')))],
  ['Freedom', 'wiz sor 9', 'close', {},
    'Releases one creature from every restraint',
    () => [rids(['entangled', 'grappled', 'paralyzed', 'petrified', 'pinned', 'stunned']), ridsOfKinds('slow'), gm('end any binding, imprisonment, maze, sleep or temporal stasis on it too')]],
  ['Imprisonment', 'wiz sor 9', 'touch', {},
    'Entombs a creature deep in the earth',
    () => [gm('the save is at −4 if the caster knows its name and some of its life'),
      touch(negates('will', lasts(), gm('it leaves the fight, and lies in stasis until freedom is cast on this spot')))]],
  ["Mage's disjunction", 'wiz sor 9', 'close', { lasts: '1 minute per level', area: 'burst 40', sr: false },
    'Unravels all the magic in a wide burst',
    () => [caster(lasts()), gm('end every spell in the burst but those on the caster; each magic item makes a Will save or is mundane meanwhile, and a natural 1 destroys it'),
      gm('aimed at one item, it destroys it unless a Will save at −5 succeeds; an antimagic field or an artifact falls #% of the time', '1 per level')]],
  ['Prismatic sphere', 'wiz sor 9', 10, { lasts: '10 minutes per level', area: 'burst 10' },
    'A globe of seven colours around the caster',
    () => prismatic('2d4 × 10 minutes')],
];
