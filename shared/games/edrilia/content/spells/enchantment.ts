import type { Action, ActionNode } from '../../../../kernel/model/action';
import { afterConcentrating, fascinates, onContact, whileConcentrating } from './patterns';
import type { SpellRow } from './rows';
import {
  against,
  allies,
  bonus,
  byAmount,
  choose,
  ends,
  foes,
  gm,
  hitDice,
  kills,
  lasts,
  leaves,
  negates,
  only,
  partial,
  provided,
  rids,
  saveEnds,
  touch,
  upTo,
} from './steps';

const ROLLS = ['attack', 'saves', 'skills'];

/** One creature, which a Will save spares. */
const oneMind = (...steps: Action): ActionNode => upTo('1', negates('will', ...steps));

function dazes(is: string[], hitDiceAtMost: number): Action {
  return [
    upTo('1', only({ is, hitDiceAtMost }, [negates('will', lasts({ conditions: ['dazed'] }))])),
    gm('once dazed, it is immune to this spell for 1 minute'),
  ];
}

function slumbers(most: string): Action {
  const asleep = lasts({ conditions: ['unconscious', 'helpless'], on: { damaged: [ends()] } });
  return [
    only({ has: ['unconscious', 'dying'] }, [], [hitDice(most, negates('will', asleep))]),
    gm('a standard action wakes a sleeper; of equal Hit Dice, the nearest goes first'),
  ];
}

const charmed = (): ActionNode => provided('threatened', negates('will', lasts()));

function charms(reach: ActionNode): Action {
  return [
    reach,
    gm(
      'it is friendly until that side threatens it; an unusual order takes an opposed Charisma check',
    ),
  ];
}

/** The new save takes the bearer's whole turn, so it comes as that ends. */
function holds(): ActionNode {
  return negates(
    'will',
    lasts({ conditions: ['paralyzed'], on: { turnEnded: [saveEnds('will')] } }),
  );
}

/** `turnEnded` is what follows each turn spent obeying. */
function commands(creatures: string, turnEnded?: Action): ActionNode {
  const order = (word: string, turnStarted: Action, conditions: string[] = []): Action => {
    const on = { ...(turnStarted.length > 0 && { turnStarted }), ...(turnEnded && { turnEnded }) };
    return [
      upTo(creatures, negates('will', lasts({ name: `Commanded to ${word}`, conditions, on }))),
    ];
  };
  return choose({
    Approach: order('approach', [gm('it spends its turn moving straight to the caster')]),
    Drop: order('drop', [gm('it drops what it holds, and cannot pick that up this turn')]),
    Fall: order('fall', [
      only({ has: ['prone'] }, [], [leaves('prone', 'ever')]),
      gm('it stays down this turn'),
    ]),
    Flee: order('flee', [gm('it spends its turn moving away from the caster')]),
    Halt: order('halt', [], ['dazed']),
  });
}

function suggests(creatures: string): Action {
  return [
    gm('a very reasonable suggestion puts the save at −1 or −2, and a plainly harmful one fails'),
    upTo(creatures, negates('will', lasts())),
    gm('end it once the deed is done'),
  ];
}

function dominated(): ActionNode {
  return gm(
    'it obeys all but suicidal orders, and a new order is a move action; it saves again at +2 against one that goes against its nature, and after a day without a round of the caster’s concentration',
  );
}

function geased(step: number): ActionNode {
  return gm(
    `each day that it cannot obey puts −${step} on every ability score, up to −${4 * step}, until it has obeyed for a day`,
  );
}

const insane = (): ActionNode =>
  lasts({ name: 'Insanity', conditions: ['confused'], kinds: ['insanity'], for: 'ever' });

/** The timer is that of a symbol that has been triggered. */
function symbol(level: number, step: ActionNode): Action {
  return [
    onContact(step),
    gm(
      `the rune lies idle until it is triggered, so count its time from then; it spares the caster and the attuned, and is DC ${25 + level} to find or disable`,
    ),
  ];
}

/** By the target's present hit points, the lowest band first. */
function byHitPoints(condition: string, bands: [most: number, length: string][]): ActionNode {
  const steps = bands.reduceRight<Action>(
    (stronger, [hitPointsAtMost, length]) => [
      only({ hitPointsAtMost }, [leaves(condition, length)], stronger),
    ],
    [],
  );
  return upTo('1', steps);
}

function dances(length?: string): ActionNode {
  return lasts({
    conditions: ['dazed'],
    bonuses: [bonus(-4, 'untyped', 'defense'), bonus(-10, 'untyped', 'reflex')],
    ...(length && { for: length }),
  });
}

function binds(): ActionNode {
  const bound = (name: string, length: string, conditions: string[] = []): Action => [
    oneMind(lasts({ name, conditions, for: length })),
  ];
  return choose({
    Chaining: [
      ...bound('Chained', '365 days per level'),
      gm('it cannot leave the spot, and repels all but the caster as antipathy does'),
    ],
    Slumber: [
      gm('the DC is 1 lower, and immunity to sleep stops it'),
      ...bound('Slumbering', '365 days per level', ['unconscious']),
    ],
    'Bound slumber': [
      gm(
        'the DC is 2 lower, and immunity to sleep stops it; the sleeper repels all but the caster as antipathy does',
      ),
      ...bound('Chained in slumber', '30 days per level', ['unconscious']),
    ],
    'Hedged prison': [
      gm('the DC is 3 lower, and it can never leave the place'),
      ...bound('Hedged in', 'ever'),
    ],
    Metamorphosis: [
      gm('the DC is 4 lower, and it becomes a vapour in a jar that can only speak'),
      ...bound('Bound in a jar', 'ever'),
    ],
    'Minimus containment': [
      gm('the DC is 4 lower, and it shrinks to an inch inside a gem'),
      ...bound('Bound in a gem', 'ever'),
    ],
  });
}

// prettier-ignore
export const ENCHANTMENT: SpellRow[] = [
  ['Daze', 'wiz sor wit mag bar sum inq 0', 'close', { lasts: '1 round', descriptors: 'mind-affecting, compulsion' },
    'A weak humanoid loses a turn',
    () => dazes(['humanoid'], 4)],
  ['Lullaby', 'bar 0', 'medium', { area: 'burst 10', lasts: '1 round per level', descriptors: 'mind-affecting, compulsion' },
    'Listeners grow drowsy and easier to put to sleep',
    () => [afterConcentrating(), negates('will', lasts({ bonuses: [against('sleep', bonus(-2, 'untyped', 'will'))] }), gm('Perception is at −5'))]],
  ['Animal messenger', 'bar dru 2, ran 1', 'close', { time: 10, lasts: '1 day per level', descriptors: 'mind-affecting, compulsion' },
    'A small wild creature carries a note',
    () => [upTo('1', only('animal', [only('tiny', [lasts()])])), gm('an untamed animal goes to a place that the caster knows, and waits there')]],
  ['Bane', 'cle ora inq 1', 50, { lasts: '1 minute per level', area: 'burst 50', descriptors: 'fear, mind-affecting, compulsion' },
    'Foes lose heart; it also undoes bless',
    () => [foes(negates('will', lasts({ bonuses: [bonus(-1, 'untyped', 'attack'), against('fear', bonus(-1, 'untyped', 'saves'))] })))]],
  ['Bless', 'cle ora inq pal 1', 50, { lasts: '1 minute per level', area: 'burst 50', descriptors: 'mind-affecting, compulsion' },
    'Allies take heart; it also undoes bane',
    () => [allies(lasts({ bonuses: [bonus(1, 'morale', 'attack'), against('fear', bonus(1, 'morale', 'saves'))] }))]],
  ['Calm animals', 'dru ran 1', 'close', { lasts: '1 minute per level', descriptors: 'mind-affecting, compulsion' },
    'Beasts of one kind neither attack nor flee',
    () => [only('animal', [hitDice('2d4 + 1 per level', negates('will', lasts({ on: { damaged: [ends()] } })))]),
      gm('they stay put and only defend themselves; any threat frees the one threatened')]],
  ['Charm animal', 'dru ran 1', 'close', { lasts: '1 hour per level', descriptors: 'mind-affecting, charm' },
    'A beast takes the caster for a friend',
    () => charms(upTo('1', only('animal', [charmed()])))],
  ['Charm person', 'wiz sor wit bar 1', 'close', { lasts: '1 hour per level', descriptors: 'mind-affecting, charm' },
    'A humanoid takes the caster for a friend',
    () => charms(upTo('1', only('humanoid', [charmed()])))],
  ['Command', 'wit cle ora inq 1', 'close', { lasts: '1 round', descriptors: 'language-dependent, mind-affecting, compulsion' },
    'One word, obeyed for a turn',
    () => [commands('1')]],
  ['Hypnotism', 'wiz sor wit bar 1', 'close', { time: 1, lasts: '2d4 rounds', area: true, descriptors: 'mind-affecting, compulsion' },
    'Onlookers stare, and are open to one request',
    () => [gm('the save is at −2 for a lone target outside a fight'), fascinates('2d4', 'fighting'),
      gm('each is two steps friendlier towards one brief, reasonable request')]],
  ['Lesser confusion', 'bar 1', 'close', { lasts: '1 round', descriptors: 'mind-affecting, compulsion' },
    'One mind scrambles for a moment',
    () => [oneMind(lasts({ conditions: ['confused'] }))]],
  ['Sleep', 'wiz sor wit bar 1', 'medium', { time: 1, lasts: '1 minute per level', area: 'burst 10', descriptors: 'sleep, mind-affecting, compulsion' },
    'The weakest nod off, until they are hurt or shaken',
    () => slumbers('4')],
  ['Aid', 'cle ora inq 2', 'touch', { lasts: '1 minute per level', descriptors: 'mind-affecting, compulsion' },
    'Courage, and a cushion of hit points',
    () => [lasts({ temporary: '1d8 + 1 per level max 10', bonuses: [bonus(1, 'morale', 'attack'), against('fear', bonus(1, 'morale', 'saves'))] })]],
  ['Animal trance', 'bar dru 2', 'close', { descriptors: 'mind-affecting, compulsion' },
    'Beasts do nothing but watch the caster sway',
    () => [whileConcentrating(), only('animal or magical beast', [fascinates('2d6')]), gm('it takes only those of Intelligence 1 or 2, and the nearest first')]],
  ['Calm emotions', 'bar cle ora inq 2', 'medium', { lasts: '1 round per level', area: 'spread 20', descriptors: 'mind-affecting, compulsion' },
    'Tempers cool, and so do fear and zeal',
    () => [whileConcentrating(), negates('will', lasts({ on: { damaged: [ends()] } })),
      gm('the calmed only defend themselves, and their morale bonuses, rage, fear and confusion are suspended; hostility to one frees all')]],
  ['Daze monster', 'wiz sor wit bar 2, sum 1', 'medium', { lasts: '1 round', descriptors: 'mind-affecting, compulsion' },
    'A creature of any kind loses a turn',
    () => dazes([], 6)],
  ['Enthrall', 'wit bar cle ora inq 2', 'medium', { time: 1, lasts: '1 hour', descriptors: 'language-dependent, mind-affecting, charm' },
    'A speech that holds its audience still',
    () => [gm('those of an unfriendly race or faith save at +4'), negates('will', lasts({ conditions: ['fascinated'], on: { damaged: [ends()] } })),
      gm('end it 1d3 rounds after the speech, or at once if a listener is attacked; one with 4 Hit Dice or Wisdom 16 stays aware, and saves again on seeing what it opposes')]],
  ['Hideous laughter', 'wiz sor 2, bar 1', 'close', { lasts: '1 round per level', descriptors: 'mind-affecting, compulsion' },
    'Down and laughing, with one more save next turn',
    () => [gm('a creature of Intelligence 2 or less is immune'),
      upTo('1', provided('unlike', negates('will', lasts({ conditions: ['dazed'] }), leaves('prone', 'ever'),
      lasts({ name: 'Second save', for: '1 round', on: { turnEnded: [provided('unlike', partial('will', { pass: [rids(['dazed'])] }))] } }))))]],
  ['Hold animal', 'dru ran 2', 'medium', { lasts: '1 round per level', descriptors: 'mind-affecting, compulsion' },
    'Freezes a beast',
    () => [upTo('1', only('animal', [holds()]))]],
  ['Touch of idiocy', 'wiz sor wit 2', 'touch', { lasts: '10 minutes per level', descriptors: 'mind-affecting, compulsion' },
    'A touch that dulls the mind',
    () => [touch(lasts({ amount: '1d6', bonuses: [byAmount(-1, 'untyped', 'intelligence', 'wisdom', 'charisma')] }))]],
  ['Zone of truth', 'wit cle ora inq pal 2', 'close', { lasts: '1 minute per level', area: 'burst 20', descriptors: 'mind-affecting, compulsion' },
    'A place where lies will not come out',
    () => [onContact(negates('will', lasts({ name: 'Cannot lie', whileInside: true }))), gm('those affected know it, and may still evade or keep silent; each saves only once')]],
  ['Deep slumber', 'wiz sor wit bar 3', 'close', { time: 1, lasts: '1 minute per level', area: 'burst 10', descriptors: 'sleep, mind-affecting, compulsion' },
    'A stronger sleep, the weakest first',
    () => slumbers('10')],
  ['Dominate animal', 'dru 3', 'close', { time: 1, lasts: '1 round per level', descriptors: 'mind-affecting, compulsion' },
    'A beast follows silent orders',
    () => [upTo('1', only('animal', [negates('will', lasts())])), gm('it obeys simple orders within range, but no suicidal ones; a new order is a move action')]],
  ['Good hope', 'bar 3', 'medium', { lasts: '1 minute per level', descriptors: 'mind-affecting, compulsion' },
    'High spirits; it also undoes crushing despair',
    () => [upTo('1 per level', lasts({ bonuses: [bonus(2, 'morale', ...ROLLS, 'damage')] }))]],
  ['Heroism', 'wiz sor wit sum inq 3, bar 2', 'touch', { lasts: '10 minutes per level', descriptors: 'mind-affecting, compulsion' },
    'Lasting boldness for one',
    () => [lasts({ bonuses: [bonus(2, 'morale', ...ROLLS)] })]],
  ['Hold person', 'wiz sor 3, wit bar cle ora inq 2', 'medium', { lasts: '1 round per level', descriptors: 'mind-affecting, compulsion' },
    'Freezes a humanoid',
    () => [upTo('1', only('humanoid', [holds()]))]],
  ['Prayer', 'cle ora inq pal 3', 40, { lasts: '1 round per level', area: 'burst 40', descriptors: 'mind-affecting, compulsion' },
    'Luck favours allies and deserts foes',
    () => [allies(lasts({ bonuses: [bonus(1, 'luck', ...ROLLS, 'damage')] })), foes(lasts({ bonuses: [bonus(-1, 'untyped', ...ROLLS, 'damage')] }))]],
  ['Rage', 'wiz sor wit sum 3, bar 2', 'medium', { lasts: '1 round per level', descriptors: 'mind-affecting, compulsion' },
    'A barbarian’s fury, with no fatigue after',
    () => [afterConcentrating(), upTo('1 per 3 levels', lasts({ bonuses: [bonus(2, 'morale', 'strength', 'constitution'), bonus(1, 'morale', 'will'), bonus(-2, 'untyped', 'defense')] })),
      gm('the raging can do nothing that takes patience or concentration')]],
  ['Suggestion', 'wiz sor wit 3, bar 2', 'close', { lasts: '1 hour per level', descriptors: 'language-dependent, mind-affecting, compulsion' },
    'Plants a plan that sounds sensible',
    () => suggests('1')],
  ['Charm monster', 'wiz sor wit 4, bar sum 3', 'close', { lasts: '1 day per level', descriptors: 'mind-affecting, charm' },
    'Any creature takes the caster for a friend',
    () => charms(upTo('1', charmed()))],
  ['Confusion', 'wiz sor wit 4, bar 3', 'medium', { lasts: '1 round per level', area: 'burst 15', descriptors: 'mind-affecting, compulsion' },
    'Minds scramble, and dice decide their turns',
    () => [negates('will', lasts({ conditions: ['confused'] })), gm('one that is attacked strikes back on its next turn, whatever it rolls')]],
  ['Crushing despair', 'wiz sor wit 4, bar 3', 30, { lasts: '1 minute per level', area: 'cone 30', descriptors: 'mind-affecting, compulsion' },
    'Deep gloom; it also undoes good hope',
    () => [negates('will', lasts({ bonuses: [bonus(-2, 'untyped', ...ROLLS, 'damage')] }))]],
  ['Lesser geas', 'wiz sor wit inq 4, bar 3', 'close', { time: 1, lasts: '1 day per level', descriptors: 'language-dependent, curse, mind-affecting, compulsion' },
    'Binds a weaker creature to a task',
    () => [upTo('1', only({ hitDiceAtMost: 7 }, [negates('will', lasts())])), geased(2), gm('a task with an end binds until it is done; remove curse and break enchantment lift it, but dispel magic does not')]],
  ['Modify memory', 'bar 4', 'close', { time: 1, descriptors: 'mind-affecting, compulsion' },
    'Rewrites a few minutes of the past',
    () => [oneMind(lasts()), gm('up to 5 minutes of memory are erased, sharpened, changed or invented, which takes the caster as long')]],
  ['Dominate person', 'wiz sor wit 5, bar 4', 'close', { time: 1, lasts: '1 day per level', descriptors: 'mind-affecting, compulsion' },
    'A humanoid does as it is told',
    () => [upTo('1', only('humanoid', [negates('will', lasts())])), dominated()]],
  ['Feeblemind', 'wiz sor wit 5', 'medium', { descriptors: 'mind-affecting, compulsion' },
    'Leaves no wit for speech or spells',
    () => [upTo('1', provided('arcane', negates('will', lasts({ kinds: ['feeblemind'], lends: [{ barsCasting: 'spells', scoresAtMost: { intelligence: 1, charisma: 1 } }, 'Intelligence and Charisma 1, and no spells'] }),
      gm('it has no language until heal, limited wish, miracle or wish'))))]],
  ['Greater command', 'cle ora inq 5', 'close', { lasts: '1 round per level', descriptors: 'language-dependent, mind-affecting, compulsion' },
    'One word, obeyed by many until they shake it off',
    () => [commands('1 per level', [saveEnds('will')])]],
  ['Hold monster', 'wiz sor wit 5, bar sum inq 4', 'medium', { lasts: '1 round per level', descriptors: 'mind-affecting, compulsion' },
    'Freezes anything alive',
    () => [upTo('1', holds())]],
  ['Mind fog', 'wiz sor wit bar 5', 'medium', { lasts: '30 minutes', area: 'spread 20', descriptors: 'mind-affecting, compulsion' },
    'A thin mist that saps the will',
    () => [onContact(negates('will', lasts({ name: 'Fogged mind', bonuses: [bonus(-10, 'untyped', 'will')], whileInside: true }))),
      gm('the −10 is on Wisdom checks too, and lingers 2d6 rounds outside the fog; one save is good for the whole spell; wind clears it in 4 rounds, or 1 if strong')]],
  ['Song of discord', 'bar 5', 'medium', { lasts: '1 round per level', area: 'spread 20', descriptors: 'mind-affecting, compulsion' },
    'Listeners turn on whoever is nearest',
    () => [negates('will', lasts({ on: { turnStarted: [choose({ 'Turns on the nearest': [gm('it attacks the nearest conscious creature with the best that it has')], 'Acts freely': [] }, true)] } }))]],
  ['Symbol of sleep', 'wiz sor wit cle ora 5', 0, { time: 100, lasts: '10 minutes per level', area: 'burst 60', descriptors: 'sleep, mind-affecting, compulsion' },
    'A rune that fells weaker creatures into deep sleep',
    () => [...symbol(5, only({ hitDiceAtMost: 10 }, [negates('will', leaves('unconscious', 'ever'))])), gm('wake each sleeper after 3d6 × 10 minutes; only magic does so sooner')]],
  ['Geas/quest', 'wiz sor wit bar cle ora 6, inq 5', 'close', { time: 100, lasts: '1 day per level', descriptors: 'language-dependent, curse, mind-affecting, compulsion' },
    'Binds any creature to a task, with no save',
    () => [upTo('1', lasts()), geased(3), gm('a task with an end binds until it is done; remove curse lifts it only from 2 caster levels higher, and dispel magic and break enchantment do not')]],
  ['Greater heroism', 'wiz sor wit 6, bar sum 5', 'touch', { lasts: '1 minute per level', descriptors: 'mind-affecting, compulsion' },
    'Boldness that knows no fear',
    () => [lasts({ bonuses: [bonus(4, 'morale', ...ROLLS)], wards: 'immune fear', temporary: '1 per level max 20' })]],
  ['Mass suggestion', 'wiz sor wit 6, bar 5', 'medium', { lasts: '1 hour per level', descriptors: 'language-dependent, mind-affecting, compulsion' },
    'Plants one plan in many heads',
    () => suggests('1 per level')],
  ['Symbol of persuasion', 'wiz sor wit cle ora 6', 0, { time: 100, lasts: '10 minutes per level', area: 'burst 60', descriptors: 'mind-affecting, charm' },
    'A rune that makes friends for its scribe',
    () => [...symbol(6, negates('will', lasts({ name: 'Charmed', for: '1 hour per level' }))), gm('the charmed are friendly until the caster’s side threatens them')]],
  ['Insanity', 'wiz sor wit 7', 'medium', { descriptors: 'mind-affecting, compulsion' },
    'Confusion that never wears off',
    () => [oneMind(insane()), gm('only greater restoration, heal, limited wish, miracle or wish ends it')]],
  ['Mass hold person', 'wiz sor wit 7', 'medium', { lasts: '1 round per level', descriptors: 'mind-affecting, compulsion' },
    'Freezes a group of humanoids',
    () => [only('humanoid', [holds()])]],
  ['Power word blind', 'wiz sor wit 7', 'close', { descriptors: 'mind-affecting, compulsion' },
    'Blinds a foe of up to 200 hit points, the weak for longer',
    () => [byHitPoints('blinded', [[50, 'ever'], [100, '1d4+1 minutes'], [200, '1d4+1 rounds']])]],
  ['Symbol of stunning', 'wiz sor wit cle ora 7', 0, { time: 100, lasts: '10 minutes per level', area: 'burst 60', descriptors: 'mind-affecting, compulsion' },
    'A rune that leaves those near it reeling',
    () => [...symbol(7, negates('will', leaves('stunned', '1d6 rounds'))), gm('it takes the nearest first, and is spent after 150 hit points of creatures')]],
  ['Antipathy', 'wiz sor wit 8, sum 6, dru 9', 'close', { time: 600, lasts: '2 hours per level', descriptors: 'mind-affecting, compulsion' },
    'One kind of creature cannot bear a place',
    () => [onContact(partial('will', { fail: [lasts({ name: 'Repelled' })], pass: [lasts({ name: 'Ill at ease', bonuses: [bonus(-4, 'untyped', 'dexterity')], whileInside: true })] })),
      gm('only the named kind or alignment counts as inside; the repelled leave, and stay away while the spell lasts')]],
  ['Binding', 'wiz sor 8, sum 6', 'close', { time: 10, descriptors: 'mind-affecting, compulsion' },
    'Imprisons a creature for months, or for good',
    () => [gm('it gets a save only with Hit Dice of half the caster level or more; a condition for release adds 2 to the DC; dispel magic cannot end it'), binds()]],
  ['Demand', 'wiz sor wit 8', 'unlimited', { time: 100, lasts: '1 round', descriptors: 'mind-affecting, compulsion' },
    'A message from afar, with a suggestion in it',
    () => [upTo('1', lasts(), partial('will', { fail: [lasts({ name: 'Suggestion', for: '1 hour per level' })] })),
      gm('up to 25 words arrive whatever the save, and it may reply; end the suggestion once the deed is done')]],
  ['Irresistible dance', 'wiz sor wit 8, bar 6', 'touch', { lasts: '1d4+1 rounds', descriptors: 'mind-affecting, compulsion' },
    'A touch that leaves the victim capering',
    () => [touch(partial('will', { fail: [dances()], pass: [dances('1 round')] })), gm('the dancer loses the AC of a held shield, and provokes attacks of opportunity each turn')]],
  ['Mass charm monster', 'wiz sor wit 8, bar sum 6', 'close', { lasts: '1 day per level', descriptors: 'mind-affecting, charm' },
    'A crowd takes the caster for a friend',
    () => charms(choose({ 'Several creatures': [hitDice('2 per level', charmed())], 'One of any Hit Dice': [upTo('1', charmed())] }))],
  ['Power word stun', 'wiz sor wit 8', 'close', { descriptors: 'mind-affecting, compulsion' },
    'Stuns a foe of up to 150 hit points, the weak for longer',
    () => [byHitPoints('stunned', [[50, '4d4 rounds'], [100, '2d4 rounds'], [150, '1d4 rounds']])]],
  ['Symbol of insanity', 'wiz sor wit cle ora 8', 0, { time: 100, lasts: '10 minutes per level', area: 'burst 60', descriptors: 'mind-affecting, compulsion' },
    'A rune that drives those near it mad',
    () => [...symbol(8, negates('will', insane())), gm('only greater restoration, heal, limited wish, miracle or wish ends the madness')]],
  ['Sympathy', 'wiz sor wit 8, sum 6, dru 9', 'close', { time: 600, lasts: '2 hours per level', descriptors: 'mind-affecting, compulsion' },
    'One kind of creature cannot leave a place',
    () => [onContact(negates('will', lasts({ name: 'Drawn to stay', whileInside: true }))),
      gm('only the named kind or alignment counts as inside; one that saves must save again after 1d6 × 10 minutes, or come back')]],
  ['Dominate monster', 'wiz sor wit 9, sum 6', 'close', { time: 1, lasts: '1 day per level', descriptors: 'mind-affecting, compulsion' },
    'Any creature does as it is told',
    () => [oneMind(lasts()), dominated()]],
  ['Mass hold monster', 'wiz sor wit 9', 'medium', { lasts: '1 round per level', descriptors: 'mind-affecting, compulsion' },
    'Freezes a whole group',
    () => [holds()]],
  ['Power word kill', 'wiz sor wit 9', 'close', { descriptors: 'death, mind-affecting, compulsion' },
    'A word that slays the weakened',
    () => [upTo('1', only({ hitPointsAtMost: 100 }, [kills()]))]],
];
