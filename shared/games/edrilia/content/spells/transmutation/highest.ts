import type { SpellRow } from '../rows';
import { caster, choose, field, gm, lasts, negates, obeys, only, touch, upTo } from '../words';
import { ethereal, ironBody, byLikeness, balefully, petrifies } from './bodies';
import { animals, beasts, dragons, elementals, giants, humanoids, plants } from './forms';
import { graspingPlants } from './ground';
import { timed, wooden, swaysPlants } from './steps';

/** From 7th level up. */
// prettier-ignore
export const HIGHEST_TRANSMUTATION: SpellRow[] = [
  ['Animate plants', 'dru 7', 'close', { lasts: '1 round per level', sr: false },
    'Trees rise to fight, or undergrowth grasps',
    () => [
      choose({
        'Animate them': [timed('add # Large animated objects, or fewer larger ones with each size counting double', '1 per 3 levels')],
        Entangle: [caster(lasts({ for: '1 hour per level' })), graspingPlants({ name: 'Entangled', for: '1 hour per level' }), gm('all plants in range act as entangle, so ask for the save again each round and on entering')],
      }),
    ]],
  ['Changestaff', 'dru 7', 'touch', { time: 1, lasts: '1 hour per level', sr: false },
    'The caster’s staff becomes a fighting tree',
    () => timed('add a treant that obeys the caster and cannot animate trees. At 0 hit points the staff is destroyed')],
  ['Control weather', 'wiz sor wit cle ora dru 7', 10560, { time: 100, lasts: '4d12 hours', area: true, sr: false },
    'Calls up any weather that suits the season',
    () => timed('the weather changes in 10 minutes, for 2 miles around. For a druid it is 3 miles, and twice as long as the timer')],
  ['Elemental body IV', 'wiz sor 7', 'personal', { lasts: '1 minute per level', sr: false },
    'The caster becomes an elemental, up to Huge',
    () => elementals(4)],
  ['Ethereal jaunt', 'wiz sor cle ora 7, sum 5', 'personal', { lasts: '1 round per level', sr: false, descriptors: 'teleportation' },
    'The caster slips into the Ethereal Plane',
    () => ethereal()],
  ['Form of the dragon II', 'wiz sor 7', 'personal', { lasts: '1 minute per level', sr: false },
    'The caster becomes a Large dragon',
    () => dragons(2)],
  ['Giant form I', 'wiz sor 7', 'personal', { lasts: '1 minute per level', sr: false },
    'The caster becomes a Large giant',
    () => giants(1)],
  ['Greater polymorph', 'wiz sor 7', 'touch', { lasts: '1 minute per level' },
    'Reshapes an ally as almost any creature',
    () => [
      upTo('1', only('living', [choose({ 'Animal or magical beast': beasts(4), Elemental: elementals(3), Humanoid: humanoids(), Plant: plants(2), Dragon: dragons(1) })])),
      gm('the subject must be willing, and can end it as a full-round action'),
    ]],
  ['Plant shape III', 'wiz sor 7', 'personal', { lasts: '1 minute per level', sr: false },
    'The caster becomes a plant creature, up to Huge',
    () => plants(3)],
  ['Reverse gravity', 'wiz sor 7, dru 8', 'medium', { lasts: '1 round per level', area: true, sr: false },
    'Everything in the area falls upward',
    () => [
      field(),
      gm('in # 10-ft cubes, whatever is loose falls to the top, and falls back at the end. A Reflex save catches a handhold if there is one, and fliers are safe', '1 per level'),
    ]],
  ['Statue', 'wiz sor 7', 'touch', { time: 1, lasts: '1 hour per level' },
    'An ally can turn to stone and back at will',
    () => [upTo('1', lasts({ lends: [{ hardness: 8 }, 'hardness 8'] })), gm('as a statue it keeps its senses and needs no air. It can turn to flesh, act and turn back, all freely')]],
  ['Transmute metal to wood', 'dru 7', 'long', { area: 'burst 40' },
    'Blades and mail turn to wood',
    () => [
      wooden(),
      gm('a magic item has SR 20 + its caster level. Wooden weapons break on a natural 1 or 2, and armor loses 1 more to each natural 19 or 20'),
    ]],
  ['Animal shapes', 'dru 8', 'close', { lasts: '1 hour per level' },
    'Allies all become one kind of animal',
    () => [
      upTo('1 per level', animals()),
      gm('each must be willing, and can end it for itself as a full-round action'),
    ]],
  ['Control plants', 'dru 8', 'close', { lasts: '1 minute per level', sr: false },
    'Plant creatures obey the caster’s voice',
    () => [swaysPlants(...obeys('each obeys any spoken order that would not destroy it, and never attacks the caster'))]],
  ['Form of the dragon III', 'wiz sor 8', 'personal', { lasts: '1 minute per level', sr: false },
    'The caster becomes a Huge dragon',
    () => dragons(3)],
  ['Giant form II', 'wiz sor 8', 'personal', { lasts: '1 minute per level', sr: false },
    'The caster becomes a giant, up to Huge',
    () => giants(2)],
  ['Iron body', 'wiz sor 8', 'personal', { lasts: '1 minute per level', sr: false },
    'The caster turns to living iron',
    () => [ironBody(), gm('armor checks are at −6. The caster needs no air, sinks, cannot drink, and has an iron golem’s weaknesses')]],
  ['Polymorph any object', 'wiz sor 8', 'close', {},
    'Turns any one thing into another',
    () => [
      upTo('1', choose({
        'Any new shape': [negates('fortitude', byLikeness())],
        'As baleful polymorph': [balefully()],
        'As flesh to stone': [petrifies()],
      })),
      gm('it can also act as greater polymorph, stone to flesh, or the transmuting of mud, rock or metal'),
    ]],
  ['Temporal stasis', 'wiz sor 8', 'touch', {},
    'Time stops for one creature',
    () => [
      upTo('1', only('living', [touch(negates('fortitude', lasts({ conditions: ['helpless'], kinds: ['stasis'], lends: [{ harmedBy: 'nothing' }, 'takes no damage'] }), gm('nothing can change it until the spell is dispelled, or ended by freedom')))])),
    ]],
  ['Etherealness', 'wiz sor cle ora 9', 'touch', { lasts: '1 minute per level', descriptors: 'teleportation' },
    'A party slips into the Ethereal Plane',
    () => [upTo('1 + 1 per 3 levels', ethereal()), gm('the caster counts as one of the targets')]],
  ['Shapechange', 'wiz sor dru 9', 'personal', { lasts: '10 minutes per level', sr: false },
    'The caster takes shape after shape',
    () => [
      choose({
        Dragon: dragons(3),
        'Animal or magical beast': beasts(4),
        Elemental: elementals(4),
        Giant: giants(2),
        Plant: plants(3),
        Humanoid: humanoids(),
      }),
      gm('the caster can take another shape once a round, as a free action'),
    ]],
  ['Time stop', 'wiz sor 9', 'personal', { sr: false },
    'For a few rounds only the caster moves',
    () => [
      lasts({ name: 'Time stop: # rounds', amount: '1d4+1', for: '1 round' }),
      gm('the caster takes those rounds now, before the next turn, and cannot target or harm other creatures or what they carry'),
    ]],
];
