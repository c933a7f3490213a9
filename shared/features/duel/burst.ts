import { many } from '../../kernel/forms/form';
import { questionForm } from '../../kernel/forms/question-form';
import { ask, type Consequence } from '../../kernel/model/consequence';
import type { Square } from '../../kernel/model/map';
import { answerIn } from '../../kernel/rules/machine';
import { combatantOptions } from '../../kernel/rules/offer';
import { choiceQuestion, CONFIRM } from '../../kernel/rules/questions';
import { centreOf } from '../map/grid';
import { burstOf } from '../map/shapes';
import { areAllPlaced, bodyOf, namesOrNobody, standingIn, wallsOf } from '../map/survey';
import { blast, saveText } from './line';
import { idAt, opposite } from './orb';
import { announce, casterLevelAt, losingEnd, nameAt, type Scene } from './rules';

// A duellist has died, and the orb explodes over the body.

const BURST_FEET = 15;

const burstForm = questionForm({ caught: many('In the burst', []) });

function burstDice(scene: Scene): number {
  return casterLevelAt(scene.event.world, scene.context, opposite(losingEnd(scene)));
}

interface Corner {
  id: string;
  squares: Square[];
  caughtIds: string[];
}

/** The burst from each corner of the fallen one, starting with the corner that the orb came from. */
function cornersOf(scene: Scene): Corner[] {
  const { context } = scene;
  const { world } = scene.event;
  const fallen = bodyOf(world, idAt(context, losingEnd(scene)));
  if (!fallen) return [];
  const survivor = centreOf(bodyOf(world, idAt(context, opposite(losingEnd(scene)))) ?? fallen);
  return ['Top', 'Bottom']
    .flatMap((row, down) =>
      ['left', 'right'].map((column, right) => ({
        id: `${row} ${column}`,
        x: fallen.x + right * fallen.size,
        y: fallen.y + down * fallen.size,
      })),
    )
    .map((corner) => ({
      ...corner,
      away: Math.hypot(corner.x - survivor.x, corner.y - survivor.y),
    }))
    .sort((first, second) => first.away - second.away)
    .map((corner) => {
      const squares = burstOf(corner, BURST_FEET, wallsOf(world), centreOf(fallen));
      return { id: corner.id, squares, caughtIds: standingIn(world, world.living(), squares) };
    });
}

/** The map settles it unless the choice of corner matters, which is the GM's to make. */
export function askWhoIsInTheBurst(scene: Scene): Consequence[] {
  const { context } = scene;
  const { world } = scene.event;
  const fallen = nameAt(scene, losingEnd(scene));
  const [nearest, ...others] = cornersOf(scene);
  const initial = nearest?.caughtIds ?? [];
  const rivals = others.filter(({ caughtIds }) => caughtIds.join() !== initial.join());
  const heading = {
    title: `Who is within ${BURST_FEET} ft of ${fallen}?`,
    rule: 'burst',
    cancelLabel: 'Waive the burst',
    hint: `${burstDice(scene)}d6 force; ${saveText(world, context)} for half`,
    ...(nearest && {
      mapped: {
        text: `In the burst from the ${nearest.id.toLowerCase()} corner: ${namesOrNobody(world, initial)}`,
        squares: nearest.squares,
        settles: rivals.length === 0 && areAllPlaced(world, world.living()),
      },
    }),
  };
  const options = rivals.map(({ id, caughtIds }) => ({
    id,
    label: `${id} corner`,
    detail: `Catches ${namesOrNobody(world, caughtIds)}`,
  }));
  const caught = { options: combatantOptions(world, world.living()), initial };
  return [
    announce(scene, `The orb explodes over ${fallen}’s body!`, 'danger'),
    ask(choiceQuestion(heading, [...CONFIRM, ...options], burstForm.asked({ caught }))),
  ];
}

export function burst(scene: Scene): Consequence[] {
  const { context, event } = scene;
  const { outcome, values } = answerIn(event);
  const ticked = burstForm.read(values).caught;
  const corner = cornersOf(scene).find(({ id }) => id === outcome);
  const ids = corner
    ? [...corner.caughtIds, ...ticked.filter((id) => !bodyOf(event.world, id))]
    : ticked;
  return blast(event.world, context, {
    cause: 'the burst',
    ids,
    dice: burstDice(scene),
    share: 'half',
  });
}
