import { copyFileSync, chmodSync, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { byAge, ONLY, type State } from '../../shared/kernel/model/state';
import { refuse, resultOf } from '../../shared/kernel/refusal';
import { comparable, listed } from '../../shared/kernel/text';
import { CampaignFile } from '../storage/campaign-file';
import { followLink, walOf } from '../storage/database';
import { DAMAGED, guarded } from '../storage/failures';
import type { Source } from './rehearse';

/** Opening a file may upgrade it, and the app may have it open, so a copy is read. */
function stateIn(path: string): State {
  const found =
    statSync(path, { throwIfNoEntry: false }) ?? refuse('missing', 'There is no such file.');
  if (!found.isFile()) refuse('invalid', 'It is not a file.');
  const [original, folder] = [followLink(path), mkdtempSync(join(tmpdir(), 'spellclock-'))];
  const copy = join(folder, 'campaign');
  try {
    for (const [from, to] of [
      [original, copy],
      [walOf(original), walOf(copy)],
    ] as const) {
      if (!existsSync(from)) continue;
      copyFileSync(from, to);
      chmodSync(to, 0o600);
    }
    const file = CampaignFile.open(copy);
    try {
      return file.readState();
    } finally {
      file.close();
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Of two with the name, the open one or else the newest. */
function encounterNamed(state: State, name: string, openId: string): string {
  const ids = [...state.encounter.keys()].sort(byAge);
  const nameOf = (id: string): string => state.encounter.get(id)?.name ?? '';
  return (
    [...ids, openId].findLast((id) => comparable(nameOf(id)) === comparable(name)) ??
    refuse(
      'missing',
      `There is no encounter called '${name}', only ${listed(ids.map((id) => `'${nameOf(id)}'`))}.`,
    )
  );
}

/** With no name, the encounter is the one that was open. */
export function campaignSource(path: string, name: string | undefined): Source {
  const read = resultOf(() => guarded(() => stateIn(path)));
  if (!read.ok)
    refuse(read.refusal.code, `${basename(path)} was not read. ${read.refusal.message}`);
  const state = read.value;
  const { encounterId } = state.campaign.get(ONLY) ?? refuse('storage', DAMAGED);
  return {
    state,
    encounterId: name === undefined ? encounterId : encounterNamed(state, name, encounterId),
    warnings: [],
  };
}
