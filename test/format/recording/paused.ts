import { decide } from '../../../shared/app/decide';
import { GAMES, playSample } from '../../../shared/app/registry';
import { Reader } from '../../../shared/kernel/engine/reader';
import { RandomGm } from '../../support/random-gm';
import { createCampaign, saveCopy } from '../storage';
import { writeRecords } from '../versions';

/** A campaign for each game, paused in each kind of question. */
export const PAUSED = GAMES.flatMap((game) =>
  ['roll', 'contest', 'choice'].map((kind) => ({ name: `${game.ruleset.id}-${kind}`, game, kind })),
);

export function kindOf({ question }) {
  return question.contest ? 'contest' : question.kind;
}

/** The machine state or the step that waits for the answer. */
function askerOf({ reply }) {
  return reply.name ?? `${reply.to} ${reply.state}`;
}

/** What a GM would notice if a migration lost it. */
export function essentials(campaign) {
  const { encounter, rows, question, log } = campaign.view();
  return {
    round: encounter.round,
    rows: rows
      .map(({ name, hp, initiative, active }) => `${name} ${hp} ${initiative} ${active}`)
      .join('; '),
    question: question?.question.title ?? null,
    lastLine: log[0]?.text ?? null,
  };
}

/** The commands, each with its dice, of a short random run to a question that `isWanted`. */
function runTo(gm, { ruleset, state }, length, isWanted) {
  const run = [];
  while (run.length < length) {
    const [command, faces] = [gm.command(new Reader(state, ruleset)), []];
    const result = decide(
      ruleset,
      state,
      command,
      (sides) => faces[faces.push(gm.rollDie(sides)) - 1],
    );
    if (!result.ok) continue;
    state = result.value.state;
    run.push({ command, faces });
    const { open } = state.agenda.get('only');
    if (open && isWanted(open)) return run;
  }
  return null;
}

/**
 * Writes a campaign that stops in a question of this kind, and whose history passes through as
 * many of its askers as random play finds. Beside it goes how things stood after each step.
 */
export function recordPaused(game, kind, stem) {
  const gm = new RandomGm(7, 0);
  const faces = [];
  const campaign = createCampaign(playSample(game).state, () => faces.shift());
  const [steps, met] = [[essentials(campaign)], new Set()];
  const isNew = (open) => kindOf(open) === kind && !met.has(askerOf(open));
  for (let tries = 0; tries < 1500; tries += 1) {
    const run = runTo(gm, campaign.world, 2 + tries / 40, isNew);
    for (const step of run ?? []) {
      const before = campaign.world;
      faces.push(...step.faces);
      campaign.execute(step.command);
      if (campaign.world !== before) steps.push(essentials(campaign));
    }
    if (run) met.add(askerOf(campaign.world.document('agenda').open));
  }
  saveCopy(campaign, `${stem}.spellclock`);
  writeRecords(`${stem}.jsonl`, steps);
}
