import type { SpellRow } from './rows';
import { bonus, caster, choose, forOneRoll, gm, lasts, upTo } from './words';

// prettier-ignore
export const UNIVERSAL: SpellRow[] = [
  ['Arcane mark', 'wiz sor wit mag sum 0', 'touch', { sr: false },
    'Signs a thing with the caster’s rune',
    () => [gm('up to six characters, seen or unseen, stay until erased, or about a month on a creature. Detect magic shows an unseen mark')]],
  ['Prestidigitation', 'wiz sor mag bar 0', 10, { lasts: '1 hour', sr: false },
    'An hour of harmless little tricks',
    () => [caster(lasts()), gm('the caster can lift, warm, chill or flavour 1 lb, or clean, soil or colour a 1-ft cube a round. It does no harm and copies no spell')]],
  ['Permanency', 'wiz sor 5', 'unlimited', { time: 2, sr: false },
    'Makes a spell just cast last for good',
    () => [
      gm('take the timer off the other spell. It costs 2,500 gp of diamond dust for each caster level needed above 8th, but 7,500 for wall of force'),
      gm('the levels needed are 9th for alarm, comprehend languages, dancing lights, detect magic, enlarge or reduce person, ghost sound, magic fang, read magic and resistance; 10th for darkvision, invisibility on an object, magic mouth, see invisibility and web; 11th for arcane sight, greater magic fang, gust of wind, shrink item, stinking cloud and tongues; 12th for solid fog and wall of fire'),
      gm('they are 13th for private sanctum, telepathic bond, wall of force and symbol of pain; 14th for animate objects and symbols of fear and persuasion; 15th for phase door and symbols of stunning and weakness; 16th for prismatic wall and symbols of death, insanity and sleep; 17th for prismatic sphere and teleportation circle'),
    ]],
  ['Limited wish', 'wiz sor 7', 'unlimited', {},
    'Bends the world a little to the caster’s word',
    () => [
      choose({
        'Another spell, or as much': [gm('it copies a wizard spell of up to 6th level or any other of up to 5th (one lower from an opposed school), at this spell’s DC. Or it undoes a harmful spell, or does as much, such as one sure hit')],
        'A worse save': [upTo('1', forOneRoll({ bonuses: [bonus(-7, 'untyped', 'saves')], for: 'ever' }))],
      }),
    ]],
  ['Wish', 'wiz sor 9', 'unlimited', {},
    'Remakes the world at the caster’s word',
    () => [
      gm('it copies a wizard spell of up to 8th level or any other of up to 7th (one lower from an opposed school), at this spell’s DC'),
      gm('or it undoes a harmful spell, gives a +1 inherent bonus to a score, acts as resurrection, forces a reroll from the last round, or cures one ill of # creatures or sends them anywhere. The unwilling have a Will save and spell resistance', '1 per level'),
    ]],
];
