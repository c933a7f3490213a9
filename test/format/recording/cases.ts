import { mkdirSync, rmSync } from 'node:fs';
import { addressed, loadedDice, playCase, rewinding } from '../cases/replay';
import { createCampaign, saveCopy } from '../storage';
import { writeRecords } from '../versions';
import { Explorer } from './explorer';
import { SCENES } from './scenes';
import { sequelsTo } from './sequels';

/** The moves of a scene's script, as they are played at its table. */
function movesOf(table, play) {
  const [moves, { run, rollDie }] = [[], table];
  table.rollDie = (sides) => {
    const { faces } = moves.at(-1);
    return faces[faces.push(rollDie(sides)) - 1];
  };
  table.run = (command) => {
    moves.push({ command, faces: [] });
    run.call(table, command);
  };
  play(table);
  return moves;
}

/** For each landmark, the move that arrives at it and all that can follow. Latest first. */
function casesAlong(moves) {
  return moves
    .flatMap(({ command, faces, after, reaches }, step) =>
      reaches.length === 0
        ? []
        : [
            { step, name: 'the next move', reaches, commands: [command], faces },
            ...sequelsTo(after, reaches).map((sequel) => ({ step: step + 1, ...sequel })),
          ],
    )
    .reverse();
}

function write(stem, moves) {
  const dice = loadedDice();
  const campaign = createCampaign(moves[0].before.state, dice.roll);
  for (const { command, faces } of moves) {
    dice.faces = [...faces];
    campaign.execute(addressed(command, campaign.world));
  }
  saveCopy(campaign, `${stem}.spellclock`);
  const withResult = (planned) => ({ ...planned, result: playCase(campaign, dice, planned) });
  writeRecords(`${stem}.jsonl`, rewinding(campaign, casesAlong(moves), withResult));
}

/** Writes a case file for each scene that reaches something which those before it did not. */
export function recordCases(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const explorer = new Explorer();
  for (const [name, { begin, play = () => undefined, runs = 0 }] of Object.entries(SCENES)) {
    const table = begin();
    const moves = explorer.explore(table.world, movesOf(table, play), runs);
    if (moves.length > 0) write(`${folder}/${name}`, moves);
  }
}
