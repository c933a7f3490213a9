import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { type Gloom, GLOOM_MISS_CHANCES } from '../../../sheet/gloom';
import { BLINDED_BY_LIGHT, DAZZLED_BY_LIGHT, HARMED_BY_SUN } from '../../../sheet/light';
import {
  choose,
  field,
  gm,
  hurt,
  kills,
  lasts,
  leaves,
  onEntry,
  only,
  ruling,
  zone,
} from '../words';

// The spells of light and darkness.

const GLOOM_NAMES = { dim: 'In dim light', dark: 'In darkness', supernatural: 'In utter darkness' };

const DARKNESS = { marks: { isDarkness: true } };

function gloomy(gloom: Gloom): Action {
  const but = gloom === 'supernatural' ? 'even' : 'but not';
  const says = `missed ${GLOOM_MISS_CHANCES[gloom]}% of the time, ${but} by those with darkvision`;
  return [
    zone(
      DARKNESS,
      onEntry(lasts({ name: GLOOM_NAMES[gloom], whileInside: true, lends: [{ gloom }, says] })),
    ),
  ];
}

const whoSees = (): ActionNode =>
  gm(
    'darkvision goes by a creature’s type and stat block; for anyone else who has it, write it among the defences',
  );

export function darkness(): Action {
  return [
    choose({
      'Normal light turns dim': gloomy('dim'),
      'Dim light turns dark': gloomy('dark'),
      'Bright light turns normal': [zone(DARKNESS)],
    }),
    whoSees(),
  ];
}

export function deeperDarkness(): Action {
  return [
    choose({
      'Normal light turns dark': gloomy('dark'),
      'Dim light or dark defeats darkvision': gloomy('supernatural'),
      'Bright light turns dim': gloomy('dim'),
    }),
    whoSees(),
  ];
}

export function daylight(): ActionNode {
  const lit = (...conditions: string[]): ActionNode =>
    lasts({
      name: 'In daylight',
      conditions,
      whileInside: true,
      lends: [{ isInDaylight: true }, 'no magical darkness hides it'],
    });
  return field(
    onEntry(
      only(
        BLINDED_BY_LIGHT,
        [leaves('blinded', '1 round'), lit('dazzled')],
        [only(DAZZLED_BY_LIGHT, [lit('dazzled')], [lit()])],
      ),
    ),
  );
}

/** A sheet can be silent on this weakness, which no mindless undead has. */
export function undeadInSunlight(ordinary: Action, harmed: Action): ActionNode {
  const asked = ruling('Does bright light harm it?', { No: ordinary, Yes: harmed });
  return only(HARMED_BY_SUN, harmed, [only('mindless', ordinary, [asked])]);
}

/** Sunbeam and sunburst. `dice` are the d6 that an ordinary creature takes. */
export function sunlight(
  dice: number,
  mostDice: number,
  save: (damage: Action, fail: Action) => ActionNode,
): ActionNode {
  const seared = (amount: string, ...worse: Action): Action => [
    save([hurt(amount)], [leaves('blinded', 'ever'), ...worse]),
  ];
  const [usual, byLevel] = [seared(`${dice}d6`), `1d6 per level max ${mostDice}`];
  const fungus = ruling('Is it a fungus or a mold?', { No: usual, Yes: seared(byLevel) });
  const living = only(
    { is: [DAZZLED_BY_LIGHT, BLINDED_BY_LIGHT, HARMED_BY_SUN] },
    seared(`${2 * dice}d6`),
    usual,
  );
  return only(
    'undead',
    [undeadInSunlight(seared(byLevel), seared(byLevel, kills()))],
    [only('ooze', seared(byLevel), [only('plant', [fungus], [living])])],
  );
}
