import { checking, after } from '../../../../actions/nodes/check';
import { PASS } from '../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { overwhelming, type Sought } from '../../sheet/action-checks/overwhelming';
import { type Alignment, OPPOSITE } from '../../sheet/alignments';
import type { SpellRow } from './rows';
import {
  bonus,
  byAmount,
  caster,
  choose,
  ends,
  forOneRoll,
  gm,
  granted,
  lasts,
  leaves,
  negates,
  only,
  upTo,
  weighed,
  whileConcentrating,
  withButton,
} from './words';

/** For a spell that works through the caster's own senses. */
const senses = (note: string, amount?: string): Action => [caster(lasts()), gm(note, amount)];

function detects(first: string, second: string, third: string): Action {
  return [
    whileConcentrating(),
    ...senses(
      `concentration shows in round 1 whether there is ${first}; in round 2 ${second}; in round 3 ${third}`,
    ),
  ];
}

/** The stun comes with the second round, so a caster who stops in time escapes it. It ends the concentration. */
function stunnedBy(sought: Sought): ActionNode {
  const stun = lasts({
    for: 'ever',
    on: { turnStarted: [ends(), leaves('stunned', '1 round')] },
  });
  const summary = `an overwhelming ${sought === 'minds' ? 'mind' : 'aura'} stuns the caster in round 2`;
  return checking(overwhelming, { sought }, after(PASS, [caster({ ...stun, summary })]));
}

function detectsAlignment(sought: Alignment): Action {
  return [
    ...detects(
      `any ${sought} aura`,
      'how many, and the strongest',
      "each one's place and strength",
    ),
    stunnedBy(sought),
    gm(
      'an aura is faint, moderate, strong or overwhelming from 5/11/26/51 Hit Dice; undead from 1/3/9/21; outsiders, clerics and paladins from 1/2/5/11; magic from caster level 6/11/16/21',
    ),
    gm(
      `an overwhelming aura of a cleric, a paladin or magic also stuns a caster who is ${OPPOSITE[sought]} and of up to half its level`,
    ),
  ];
}

function arcaneSight(learned: string): Action {
  return [
    lasts(),
    gm(
      `auras within 120 ft show their place and strength; ${learned}; a standard action tells a creature's kind and strength of casting`,
    ),
  ];
}

const SCRYING_FACTORS = {
  Knowledge: { 'Has met it': 0, 'Knows it well': -5, 'Has heard of it': 5, None: 10 },
  Link: { None: 0, 'A likeness': -2, 'A possession': -4, 'Hair or the like': -10 },
  Plane: { 'The same': 0, Another: 5 },
};

function scries(): Action {
  const seen = [caster(lasts()), gm('the subject is seen and heard, with 10 ft around it')];
  return [
    upTo('1', weighed(SCRYING_FACTORS, negates('will', ...seen))),
    gm('a subject who saves cannot be scried on again for 24 hours'),
  ];
}

/** The bearer calls on it before a roll, and has one at a time. */
function prescience(): ActionNode {
  const insight = (...stats: string[]): Parameters<typeof forOneRoll>[0] => ({
    name: 'Prescience',
    amount: '1 per level max 25',
    bonuses: [byAmount(1, 'insight', ...stats)],
    for: '1 round',
  });
  const spend = choose({
    'An attack, manoeuvre, save or opposed check': [
      ends(),
      forOneRoll(insight('attack', 'saves', 'skills')),
    ],
    'AC against one attack': [ends(), lasts(insight('defense')), gm('end it after that attack')],
  });
  return withButton('Call on it', { ...lasts(), origin: 'moment of prescience' }, spend);
}

const FORESIGHT = 2;

function pryingEyes(mostPerception: number, sight: string): Action {
  return [
    ...senses(
      '# eyes scout up to a mile off, each with 1 hit point, AC 18, fly 30 ft and Stealth +16',
      '1d4 + 1 per level',
    ),
    gm(`they have ${sight} to 120 ft, and Perception +#`, `1 per level max ${mostPerception}`),
  ];
}

// prettier-ignore
export const DIVINATION: SpellRow[] = [
  ['Detect magic', 'wiz sor wit mag bar sum cle ora dru inq 0', 60, { lasts: '1 minute per level', area: 'cone 60', sr: false },
    'Shows auras in a cone while the caster concentrates',
    () => [
      ...detects('any magic', 'how many auras, and the strongest', "each one's place and strength, and its school with Knowledge (arcana) at DC 15 + spell level"),
      gm('spells are faint to level 3, moderate to 6 and strong to 9; items, to caster level 5, 11 and 20'),
    ]],
  ['Detect poison', 'wiz sor wit cle ora dru inq 0, pal ran 1', 'close', { sr: false },
    'Tells whether something is poisoned or venomous',
    () => [gm('say whether there is poison; DC 20 Wisdom or Craft (alchemy) names it')]],
  ['Guidance', 'wit sum cle ora dru inq 0', 'touch', { lasts: '1 minute' },
    'A nudge from above, for one roll',
    () => [upTo('1', forOneRoll({ bonuses: [bonus(1, 'competence', 'attack', 'saves', 'skills')] }))]],
  ['Know direction', 'bar dru 0', 'personal', { sr: false },
    'Points the way north',
    () => [gm('say which way north is')]],
  ['Read magic', 'wiz sor wit mag bar sum cle ora dru inq 0, pal ran 1', 'personal', { lasts: '10 minutes per level', sr: false },
    'Makes scrolls and spellbooks legible',
    () => [lasts(), gm('a page takes a minute; Spellcraft names a glyph at DC 13, a greater one at 16, and a symbol at 10 + its level')]],
  ['Comprehend languages', 'wiz sor wit bar cle ora inq 1', 'personal', { lasts: '10 minutes per level', sr: false },
    'Any speech or writing makes plain sense',
    () => [lasts(), gm('the caster understands but cannot answer; codes and magical writing stay closed')]],
  ['Detect animals or plants', 'dru ran 1', 'long', { lasts: '10 minutes per level', area: true, sr: false },
    'Seeks one kind of beast or growing thing',
    () => detects('any of that kind', 'how many, and how the healthiest fares', "each one's place and health")],
  ['Detect chaos', 'cle ora inq 1', 60, { lasts: '10 minutes per level', area: 'cone 60', sr: false },
    'Feels out the unruly',
    () => detectsAlignment('chaotic')],
  ['Detect evil', 'cle ora inq 1', 60, { lasts: '10 minutes per level', area: 'cone 60', sr: false },
    'Feels out the wicked',
    () => detectsAlignment('evil')],
  ['Detect good', 'cle ora inq 1', 60, { lasts: '10 minutes per level', area: 'cone 60', sr: false },
    'Feels out the virtuous',
    () => detectsAlignment('good')],
  ['Detect law', 'cle ora inq 1', 60, { lasts: '10 minutes per level', area: 'cone 60', sr: false },
    'Feels out the orderly',
    () => detectsAlignment('lawful')],
  ['Detect secret doors', 'wiz sor wit bar 1', 60, { lasts: '1 minute per level', area: 'cone 60', sr: false },
    'Shows up what was built to be missed',
    () => detects('any secret door', 'how many, and where', 'how one of them opens')],
  ['Detect snares and pits', 'dru ran 1', 60, { lasts: '10 minutes per level', area: 'cone 60', sr: false },
    'Shows up simple traps and treacherous ground',
    () => detects('any such hazard', 'how many, and where', 'the kind and trigger of one of them')],
  ['Detect undead', 'wiz sor cle ora inq pal 1', 60, { lasts: '1 minute per level', area: 'cone 60', sr: false },
    'Feels out the walking dead',
    () => [
      ...detects('any undead', 'how many, and the strongest', "each one's place and strength"),
      stunnedBy('undead'),
      gm('an aura is faint to 1 Hit Die, moderate to 4, strong to 10 and overwhelming above'),
    ]],
  ['Identify', 'wiz sor wit bar sum 1', 60, { lasts: '3 rounds per level', area: 'cone 60', sr: false },
    'Helps to work out what a magic item does',
    () => senses('it works as detect magic, with a +10 enhancement bonus on Spellcraft to identify items in hand, but not artifacts')],
  ['Speak with animals', 'bar 3, dru ran 1', 'personal', { lasts: '1 minute per level', sr: false },
    'Beasts can be questioned',
    () => [lasts(), gm('animals answer, but are no friendlier than before')]],
  ['True strike', 'wiz sor mag inq 1', 'personal', { lasts: '1 round', sr: false },
    'The next blow is seen before it is struck',
    () => [
      lasts({ bonuses: [bonus(20, 'insight', 'attack')], lends: [{ ignoresConcealment: true }, 'ignores concealment'], ownTurns: true, on: { attacked: [ends()] } }),
    ]],
  ['Augury', 'wit cle ora 2', 'personal', { time: 10, sr: false },
    'An omen for the next half hour',
    () => [gm('roll d% in secret: up to # the answer is a true weal, woe, both or nothing, and above that it is nothing', '70 + 1 per level max 20')]],
  ['Detect thoughts', 'wiz sor wit bar sum inq 2', 60, { lasts: '1 minute per level', area: 'cone 60', sr: false, descriptors: 'mind-affecting, divination' },
    'Finds minds, and then listens in',
    () => [
      ...detects('any mind', 'how many, and their Intelligence', 'surface thoughts'),
      stunnedBy('minds'),
      negates('will', gm('whoever failed the save has its surface thoughts read from round 3')),
    ]],
  ['Find traps', 'wit cle ora inq 2', 'personal', { lasts: '1 minute per level', sr: false },
    'A knack for noticing what is rigged',
    () => [lasts(), gm('add a +# insight bonus to Perception for traps, with a free check within 10 ft of one', '0 + 1 per 2 levels max 10')]],
  ['Locate object', 'wiz sor bar 2, wit cle ora inq 3', 'long', { lasts: '1 minute per level', area: true, sr: false },
    'Tugs toward a thing held in mind',
    () => [...senses('give the direction of the object, or the nearest of its kind, within # ft; lead blocks it', '400 + 40 per level')]],
  ['See invisibility', 'wiz sor wit sum inq 2, bar 3', 'personal', { lasts: '10 minutes per level', sr: false },
    'The unseen show as outlines',
    () => [lasts({ lends: [{ sees: 'invisible' }, 'sees the invisible and the ethereal'] })]],
  ['Speak with plants', 'bar 4, dru 3, ran 2', 'personal', { lasts: '1 minute per level', sr: false },
    'Trees and weeds can be questioned',
    () => [lasts(), gm('plants answer about what is close by, but are no friendlier than before')]],
  ['Status', 'wit cle ora 2', 'touch', { lasts: '1 hour per level' },
    'Keeps track of companions from afar',
    () => [upTo('1 per 3 levels', only('living', [lasts()])), gm('the caster knows the direction, distance and conditions of each, while on the same plane')]],
  ['Arcane sight', 'wiz sor wit mag inq 3', 'personal', { lasts: '1 minute per level', sr: false },
    'Magic glows at a glance',
    () => arcaneSight('Spellcraft at DC 15 + spell level gives the school of each')],
  ['Clairaudience/clairvoyance', 'wiz sor wit bar 3', 'long', { time: 100, lasts: '1 minute per level', sr: false },
    'An eye or an ear in a known place',
    () => [...senses('the sensor sees or hears, and cannot move; it sees 10 ft in natural darkness, and nothing in magical')]],
  ['Discern lies', 'wit cle ora inq 4, pal 3', 'close', { lasts: '1 round per level', sr: false, descriptors: 'divination' },
    'A knowing falsehood shows',
    () => [
      whileConcentrating(),
      upTo('1 per level', negates('will', gm("whoever failed the save shows the caster each deliberate lie"))),
      ...senses('the caster concentrates on one subject each round'),
    ]],
  ['Tongues', 'wiz sor wit sum 3, bar inq 2, cle ora 4', 'touch', { lasts: '10 minutes per level', sr: false },
    'Talks with anything that has a language',
    () => granted('the subject speaks and understands every language')],
  ['Arcane eye', 'wiz sor wit 4', 'unlimited', { time: 100, lasts: '1 minute per level', sr: false },
    'An unseen eye that flies ahead',
    () => senses('with concentration it moves 30 ft a round, or 10 ft if searching, and passes a 1-inch hole')],
  ['Commune with nature', 'dru 5, ran 4', 'personal', { time: 100, sr: false },
    'The land tells of itself',
    () => [gm('give three facts about the wild within # miles, or 100 ft for each of those in caves', '1 per level')]],
  ['Detect scrying', 'wiz sor wit bar inq 4', 40, { lasts: '24 hours', area: 'burst 40', sr: false },
    'Warns of magical watchers',
    () => [...senses('sensors within 40 ft are located; matching a distant watcher in an opposed check of 1d20 + # shows who and where it is', '1 per level')]],
  ['Divination', 'wit cle ora inq 4', 'personal', { time: 100, sr: false },
    'Counsel for the week ahead',
    () => [gm('roll d%: up to # give true advice, which may be cryptic; above that the caster knows that it failed', '70 + 1 per level max 20')]],
  ['Locate creature', 'wiz sor wit bar 4, sum 3', 'long', { lasts: '10 minutes per level', area: true, sr: false },
    'Tugs toward someone known',
    () => [...senses('give the direction of the creature, or the nearest of its kind, within # ft; running water blocks it', '400 + 40 per level')]],
  ['Scrying', 'wiz sor wit dru 4, bar 3, cle ora 5', 'unlimited', { time: 600, lasts: '1 minute per level', descriptors: 'divination' },
    'Watches someone, however far away',
    () => [...scries(), gm('message and the spells that detect magic or alignment work through it on #%', '5 per level max 20')]],
  ['Commune', 'cle ora inq 5', 'personal', { time: 100, lasts: '1 round per level', sr: false },
    'Puts questions to a god',
    () => [lasts(), gm('questions to answer with yes, no or unclear: #', '1 per level')]],
  ['Contact other plane', 'wiz sor wit 5, sum 4', 'personal', { time: 100, sr: false },
    'Questions a far power, at a risk to the mind',
    () => [
      lasts(),
      gm('one-word answers, one a round while the caster concentrates: #', '1 per 2 levels'),
      gm('a failed Intelligence check gets no answer, and leaves Intelligence and Charisma at 8 and no arcane spells: DC 7, 8 or 9 and a week for an elemental, energy or the Astral Plane; DC 10, 12, 14 or 16 and 2, 3, 4 or 5 weeks for a demigod or a lesser, intermediate or greater god'),
      gm('in that order, d% is true, unknown or a lie up to 34/62/83, 39/65/86, 44/67/88, 49/70/91, 60/75/95, 73/81/98 and 88/90/99, and made up above'),
    ]],
  ['Prying eyes', 'wiz sor wit 5', 5280, { time: 10, lasts: '1 hour per level', sr: false },
    'A flock of small scouts that report back',
    () => pryingEyes(15, 'normal sight')],
  ['Telepathic bond', 'wiz sor wit inq 5', 'close', { lasts: '10 minutes per level', sr: false },
    'Friends talk mind to mind',
    () => [upTo('1 + 1 per 3 levels', only({ score: ['intelligence', 2] }, [], [lasts()])), gm('one of the places is for the caster alone; they can talk anywhere on one plane')]],
  ['Analyze dweomer', 'wiz sor wit bar 6', 'close', { lasts: '1 round per level', sr: false },
    'Lays bare the magic on a thing or a creature',
    () => [...senses("each round, as a free action, name one subject's spells, powers, curses and charges; a holder's Will save shields an item for 24 hours")]],
  ['Find the path', 'wit bar cle ora dru inq 6', 'touch', { time: 3, lasts: '10 minutes per level' },
    'Knows the shortest way to a notable place',
    () => granted('point the way on this plane, with no warning of guards; it leads out of a maze spell in 1 round')],
  ['Legend lore', 'wiz sor wit inq 6, bar 4', 'personal', { sr: false },
    'Old tales come to mind',
    () => [gm('tell its legends after 1d4 × 10 minutes if the subject is at hand, 1d10 days if it is well described, or 2d6 weeks on rumour alone')]],
  ['Stone tell', 'dru 6', 'personal', { time: 100, lasts: '1 minute per level', sr: false },
    'Rock can be questioned',
    () => [lasts(), gm('stone says what has touched it, and what lies behind or under it')]],
  ['True seeing', 'wiz sor wit mag 6, sum cle ora inq 5, dru 7', 'touch', { lasts: '1 minute per level' },
    'No illusion, false shape or dark fools the eye',
    () => [
      upTo('1', lasts({ lends: [{ sees: 'truly' }, 'sees through invisibility, blurs and mirror images'] })),
      gm('it reaches 120 ft, and also pierces darkness, other illusions and changed shapes, but not fog or plain hiding'),
    ]],
  ['Greater arcane sight', 'wiz sor wit 7', 'personal', { lasts: '1 minute per level', sr: false },
    'Every spell in view is known by name',
    () => arcaneSight('name the spells on all that the caster sees')],
  ['Greater scrying', 'wiz sor wit cle ora dru 7, bar 6', 'unlimited', { lasts: '1 hour per level', descriptors: 'divination' },
    'A quick, long watch on someone far away',
    () => [...scries(), gm('message, read magic, tongues and the spells that detect magic or alignment work through it')]],
  ['Vision', 'wiz sor wit 7', 'personal', { sr: false },
    'A tiring glimpse of a legend',
    () => [
      leaves('fatigued', 'ever'),
      gm('roll 1d20 + #: DC 20 if the subject is at hand, 25 for part of the tale if it is well described, or 30 for a hint on rumour alone', '1 per level max 25'),
    ]],
  ['Discern location', 'wiz sor wit cle ora 8, sum 6', 'unlimited', { time: 100, sr: false },
    'Names the very place, on any plane',
    () => [gm('say exactly where the creature or object is, unless mind blank or a god hides it')]],
  ['Greater prying eyes', 'wiz sor wit 8', 5280, { time: 10, lasts: '1 hour per level', sr: false },
    'Small scouts that no illusion fools',
    () => pryingEyes(25, 'true seeing')],
  ['Moment of prescience', 'wiz sor wit 8', 'personal', { lasts: '1 hour per level', sr: false },
    'One flash of foreknowledge, kept for need',
    () => [prescience()]],
  ['Foresight', 'wiz sor wit dru 9', 'touch', { lasts: '10 minutes per level' },
    'A warning comes before each danger',
    () => [choose({
      'On the caster': [
        caster(lasts({ bonuses: [bonus(FORESIGHT, 'insight', 'defense', 'reflex')], wards: 'immune flat-footed', lends: [{ forewarns: FORESIGHT }, 'the bonus is lost with Dexterity to AC'] })),
        gm('the caster is never surprised'),
      ],
      'On another': granted("the caster is warned of the subject's dangers, and must pass the warning on"),
    })]],
];
