import { STOCK_MARK } from '../../../../features/effects/marks';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { capitalised } from '../../../../kernel/text';
import {
  afterConcentrating,
  fascinates,
  onContact,
  unlessUnwilling,
  whileConcentrating,
} from './patterns';
import type { SpellRow } from './rows';
import {
  bonus,
  caster,
  ends,
  field,
  gm,
  hitDice,
  hurt,
  kills,
  lasts,
  leaves,
  negates,
  only,
  partial,
  saps,
  upTo,
} from './steps';

/** An illusion that is on no creature, so its caster carries the timer. */
function figment(what: string, amount?: string): Action {
  return [
    caster(lasts()),
    gm(`${what}; whoever interacts with it gets a Will save to disbelieve`, amount),
  ];
}

function image(senses: string): Action {
  return figment(`an image of up to # cubes of 10 ft, ${senses}`, '4 + 1 per level');
}

const invisible = (): ActionNode =>
  lasts({ conditions: ['invisible'], on: { attacked: [ends()] } });

const disguised = (): ActionNode =>
  gm('Disguise is at +10, and whoever interacts with a bearer gets a Will save to see through it');

/**
 * A condition that holds while an earlier one does, and `by` longer. That is rolled in the bearer's
 * first turn without the earlier one. `atMost` is the longest that both can take, for time that passes outside a fight.
 */
function outlasts(condition: string, earlier: string, by: string, atMost: string): ActionNode {
  return lasts({
    name: `${capitalised(condition)} while ${earlier}, and ${by} more`,
    conditions: [condition],
    for: atMost,
    on: { turnStarted: [only({ has: [earlier] }, [], [ends(), leaves(condition, by)])] },
  });
}

function colorSpray(): ActionNode {
  const weakest = [
    leaves('unconscious', '2d4 rounds'),
    outlasts('blinded', 'unconscious', '1d4 rounds', '12 rounds'),
    outlasts('stunned', 'blinded', '1 round', '13 rounds'),
  ];
  const middling = [
    leaves('blinded', '1d4 rounds'),
    outlasts('stunned', 'blinded', '1 round', '5 rounds'),
  ];
  return only({ hitDiceAtMost: 2 }, weakest, [
    only({ hitDiceAtMost: 4 }, middling, [leaves('stunned', '1 round')]),
  ]);
}

function scintillation(): ActionNode {
  const weakest = [
    leaves('unconscious', '1d4 rounds'),
    outlasts('stunned', 'unconscious', '1d4 rounds', '8 rounds'),
    outlasts('confused', 'stunned', '1d4 rounds', '12 rounds'),
  ];
  const middling = [
    leaves('stunned', '1d4 rounds'),
    outlasts('confused', 'stunned', '1d4 rounds', '8 rounds'),
  ];
  return only({ hitDiceAtMost: 6 }, weakest, [
    only({ hitDiceAtMost: 12 }, middling, [leaves('confused', '1d4 rounds')]),
  ]);
}

const sightless = (): ActionNode => gm('leave out any creature that cannot see');

/** `survived` is what one suffers who believes in it, and lives. */
function deadlyPhantasm(...survived: Action): ActionNode {
  return negates(
    'will',
    partial('fortitude', { fail: [kills()], pass: [hurt('3d6'), ...survived] }),
  );
}

const turnedBack = (): ActionNode => gm('a telepath who disbelieves can turn it on the caster');

function shadowConjuration(level: number, percent: number): Action {
  return [
    gm(
      `play a wizard’s summoning or creation spell of up to level ${level}, at this spell’s DC and with spell resistance; a creature so made has ${percent}% of its hit points`,
    ),
    gm(
      `one who disbelieves by a Will save takes ${percent}% of the damage, and other effects work on it ${percent}% of the time`,
    ),
  ];
}

function shadowEvocation(level: number, percent: number): Action {
  return [
    gm(`play a wizard’s evocation of up to level ${level}, at this spell’s DC`),
    gm(
      `one who disbelieves by a Will save takes ${percent}% of the damage, and nothing from a spell that deals none`,
    ),
  ];
}

// prettier-ignore
export const ILLUSION: SpellRow[] = [
  ['Ghost sound', 'wiz sor mag bar 0', 'close', { lasts: '1 round per level', sr: false },
    'A noise from nowhere',
    () => [caster(lasts()), gm('a sound as loud as # people; whoever hears it gets a Will save to disbelieve', '4 per level max 10')]],
  ['Color spray', 'wiz sor mag 1', 15, { area: 'cone 15', descriptors: 'mind-affecting' },
    'Dazzling hues that stun, and blind or fell the weak',
    () => [sightless(), negates('will', colorSpray())]],
  ['Disguise self', 'wiz sor bar inq 1', 'personal', { lasts: '10 minutes per level', sr: false },
    'Another face and other clothes',
    () => [lasts(), disguised()]],
  ['Magic aura', 'wiz sor bar 1', 'touch', { lasts: '1 day per level', sr: false },
    'An item’s magic reads false',
    () => [caster(lasts()), gm('an item of up to # lb shows the aura that the caster likes, or none; identify allows a Will save', '5 per level')]],
  ['Silent image', 'wiz sor mag bar 1', 'long', { sr: false },
    'A phantom for the eyes alone',
    () => [whileConcentrating(), ...image('with no sound')]],
  ['Ventriloquism', 'wiz sor bar sum 1', 'close', { lasts: '1 minute per level', sr: false },
    'The caster’s voice comes from elsewhere',
    () => [caster(lasts()), gm('a listener who makes a Will save knows the voice for a trick')]],
  ['Blur', 'wiz sor mag bar sum 2', 'touch', { lasts: '1 minute per level' },
    'A wavering outline that is hard to hit',
    () => [lasts({ bonuses: [bonus(20, 'untyped', 'missChance')], lends: [{ isBlur: true }, 'not against true seeing'] }), gm('an attacker that does not use sight ignores it')]],
  ['Hypnotic pattern', 'wiz sor bar 2', 'medium', { area: 'spread 10', descriptors: 'mind-affecting' },
    'Weaving lights hold the weakest rapt',
    () => [whileConcentrating(2), sightless(), fascinates('2d4 + 1 per level max 10')]],
  ['Invisibility', 'wiz sor mag bar sum inq 2', 'touch', { lasts: '1 minute per level' },
    'Unseen until the bearer attacks',
    () => [invisible()]],
  ['Magic mouth', 'wiz sor 2, bar sum 1', 'close', {},
    'A mouth that speaks on cue',
    () => [caster(lasts()), gm('it says up to 25 words, once, on a cue that it sees or hears within # ft', '15 per level')]],
  ['Minor image', 'wiz sor mag bar 2', 'long', { sr: false },
    'A phantom with simple sounds',
    () => [whileConcentrating(2), ...image('with sounds but no speech')]],
  ['Mirror image', 'wiz sor mag bar 2', 'personal', { lasts: '1 minute per level', sr: false },
    'Decoys that draw attacks',
    () => [lasts({ amount: '1d4 + 1 per 3 levels', amountAtMost: 8, marks: { [STOCK_MARK]: 'image' }, lends: [{ areImages: true }, 'images take hits in its place'] })]],
  ['Misdirection', 'wiz sor bar sum 2', 'close', { lasts: '1 hour per level', sr: false },
    'Auras read as those of something else',
    () => [lasts(), gm('spells that detect auras read another object in range instead, unless their caster makes a Will save')]],
  ['Phantom trap', 'wiz sor 2', 'touch', { sr: false },
    'A harmless lock seems trapped',
    () => [caster(lasts()), gm('any search for traps finds one here; it fails within 50 ft of another')]],
  ['Silence', 'bar cle ora inq 2', 'long', { time: 1, lasts: '1 round per level', area: 'burst 20', sr: false },
    'A hush in which no spell can be spoken',
    () => [onContact(lasts({ name: 'Silenced', conditions: ['silenced'], wards: 'immune sonic, language-dependent', whileInside: true })),
      gm('centred on a creature, it moves with it; an unwilling one negates it by a Will save or spell resistance')]],
  ['Displacement', 'wiz sor mag bar sum 3', 'touch', { lasts: '1 round per level' },
    'The bearer seems to stand a step away',
    () => [lasts({ bonuses: [bonus(50, 'untyped', 'missChance')], lends: [{ isBlur: true }, 'not against true seeing'] })]],
  ['Illusory script', 'wiz sor bar 3', 'touch', { time: 10, lasts: '1 day per level', descriptors: 'mind-affecting' },
    'Secret writing that sends snoopers away',
    () => [onContact(negates('will', lasts({ name: 'Suggestion', for: '30 minutes' }))), gm('put inside it whoever reads without leave; on a failed save they follow the suggestion written into it')]],
  ['Invisibility sphere', 'wiz sor bar 3', 'touch', { lasts: '1 minute per level', area: 'burst 10' },
    'Those who keep close are unseen',
    () => [invisible(), gm('end it for one who strays 10 ft from the recipient, and for all if the recipient attacks')]],
  ['Major image', 'wiz sor mag bar 3', 'long', { sr: false },
    'A phantom with sound, smell and warmth',
    () => [whileConcentrating(3), ...image('with sound, smell and warmth, which vanishes if it is struck and does not react')]],
  ['Greater invisibility', 'wiz sor mag bar inq 4, sum 3', 'touch', { lasts: '1 round per level' },
    'Unseen even while attacking',
    () => [lasts({ conditions: ['invisible'] })]],
  ['Hallucinatory terrain', 'wiz sor bar 4', 'long', { time: 100, lasts: '2 hours per level', area: true, sr: false },
    'One landscape passes for another',
    () => figment('# cubes of 30 ft look, sound and smell like other natural ground', '1 per level')],
  ['Illusory wall', 'wiz sor 4', 'close', { sr: false },
    'A surface that is not there',
    () => figment('a false surface 10 ft square, which only the caster can see through')],
  ['Phantasmal killer', 'wiz sor wit mag 4', 'medium', { descriptors: 'fear, mind-affecting' },
    'A private horror that can stop the heart',
    () => [upTo('1', deadlyPhantasm()), turnedBack()]],
  ['Rainbow pattern', 'wiz sor bar 4', 'medium', { area: 'spread 20', lasts: '1 round per level', descriptors: 'mind-affecting' },
    'Lights that lead onlookers away',
    () => [afterConcentrating(), sightless(), fascinates('24'), gm('they follow the lights, which move 30 ft a round, and save again if led into danger')]],
  ['Shadow conjuration', 'wiz sor bar 4', 'unlimited', {},
    'A thin copy of a lesser conjuration',
    () => shadowConjuration(3, 20)],
  ['Zone of silence', 'bar 4', 'personal', { time: 1, lasts: '1 hour per level', area: 'burst 5', sr: false },
    'Talk that cannot be overheard',
    () => [lasts(), gm('no sound gets out from within 5 ft of the caster; reading lips is Linguistics DC 20')]],
  ['Dream', 'wiz sor bar 5', 'unlimited', { time: 10, descriptors: 'mind-affecting' },
    'A message for a sleeper anywhere',
    () => [gm('a one-way message of any length reaches a named dreamer; the messenger is defenceless until it is delivered')]],
  ['False vision', 'wiz sor bar 5', 'touch', { lasts: '1 hour per level', area: 'burst 40', sr: false },
    'Scrying sees what the caster likes',
    () => [field(), gm('scrying into the area shows a false scene, which the caster can change by concentrating')]],
  ['Mirage arcana', 'wiz sor bar 5', 'long', { area: true, lasts: '1 hour per level', sr: false },
    'A whole place, buildings and all, seems another',
    () => [afterConcentrating(), ...figment('# cubes of 20 ft seem another place to every sense, but no creature is changed', '1 per level')]],
  ['Nightmare', 'wiz sor bar 5', 'unlimited', { time: 100, descriptors: 'mind-affecting' },
    'A dream that hurts, and spoils a night’s rest',
    () => [gm('the save is at +10 for a stranger, +5 if heard of and −5 if well known; a likeness gives −2, a possession −4 and a part of the body −10; one who never sleeps is immune'),
      upTo('1', negates('will', hurt('1d10'), leaves('fatigued', '24 hours'), gm('it regains no arcane spells for 24 hours')))]],
  ['Persistent image', 'wiz sor bar 5', 'long', { lasts: '1 minute per level', sr: false },
    'A phantom that follows a script',
    () => image('with speech, smell and warmth, which needs no concentration')],
  ['Seeming', 'wiz sor bar 5', 'close', { lasts: '12 hours' },
    'New faces for a whole company',
    () => [upTo('1 per 2 levels', unlessUnwilling(lasts({ on: { died: [ends()] } }))), disguised()]],
  ['Shadow evocation', 'wiz sor bar 5', 'unlimited', {},
    'A thin copy of a lesser evocation',
    () => shadowEvocation(4, 20)],
  ['Mislead', 'wiz sor mag 6, bar 5', 'close', { lasts: '1 round per level', sr: false, spoken: false },
    'The caster vanishes, and a double walks on',
    () => [caster(lasts({ conditions: ['invisible'] })), gm('the double lasts 3 rounds past the caster’s concentration; whoever interacts with it gets a Will save to disbelieve')]],
  ['Permanent image', 'wiz sor bar 6', 'long', { sr: false },
    'A phantom that stays for good',
    () => figment('an image of a 20-ft cube and # cubes of 10 ft, with sound, smell and warmth, which moves only while the caster concentrates', '1 per level')],
  ['Programmed image', 'wiz sor bar 6', 'long', { sr: false },
    'A phantom that waits for its cue',
    () => figment('once triggered, an image with speech, smell and warmth plays for # rounds, in a 20-ft cube and as many cubes of 10 ft', '1 per level')],
  ['Shadow walk', 'wiz sor 6, bar 5', 'touch', { lasts: '1 hour per level' },
    'Swift travel along the edge of shadow',
    () => [upTo('1 per level', unlessUnwilling(lasts())), gm('starting from dim light, they cover 50 miles an hour, and come out 1d10 × 100 ft off the mark')]],
  ['Veil', 'wiz sor bar 6', 'long', { lasts: '1 hour per level' },
    'A group looks, feels and smells like anything',
    () => [afterConcentrating(), unlessUnwilling(lasts({ on: { died: [ends()] } })), disguised()]],
  ['Greater shadow conjuration', 'wiz sor 7', 'unlimited', {},
    'A firmer copy of a conjuration',
    () => shadowConjuration(6, 60)],
  ['Mass invisibility', 'wiz sor 7, sum 5', 'long', { lasts: '1 minute per level' },
    'A company is unseen until one of them attacks',
    () => [invisible(), gm('end it for all once one attacks, and for any who strays 180 ft from the rest')]],
  ['Project image', 'wiz sor 7, bar 6', 'medium', { lasts: '1 round per level', sr: false },
    'A double to see and cast through',
    () => [...figment('the caster can sense and cast from an intangible double'), gm('the caster is blind and deaf while using its senses; end it if the line of effect breaks')]],
  ['Simulacrum', 'wiz sor 7, sum 5', 0, { time: 7200, sr: false },
    'An obedient half-strength copy made of snow',
    () => [gm('add a copy with half the levels or Hit Dice of an original that has up to #; Sense Motive DC 20 shows it false', '2 per level')]],
  ['Greater shadow evocation', 'wiz sor 8', 'unlimited', {},
    'A firmer copy of an evocation',
    () => shadowEvocation(7, 60)],
  ['Scintillating pattern', 'wiz sor 8', 'close', { area: 'spread 20', descriptors: 'mind-affecting' },
    'Colours that fell, stun and confuse with no save',
    () => [sightless(), hitDice('1 per level max 20', scintillation()), gm('the pattern stays until 2 rounds after the caster stops concentrating')]],
  ['Screen', 'wiz sor 8', 'close', { time: 100, lasts: '24 hours', area: true, sr: false },
    'Watchers and scryers see a false scene',
    () => [caster(lasts()), gm('# cubes of 30 ft show what the caster chose; scrying gets no save, and an onlooker with cause for doubt gets a Will save', '1 per level')]],
  ['Shades', 'wiz sor 9', 'unlimited', {},
    'A nearly real copy of a conjuration',
    () => shadowConjuration(8, 80)],
  ['Weird', 'wiz sor 9', 'medium', { descriptors: 'fear, mind-affecting' },
    'A private horror for each of a crowd',
    () => [deadlyPhantasm(leaves('stunned', '1 round'), saps('1d4', 'strength')), turnedBack()]],
];
