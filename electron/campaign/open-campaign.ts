import type { CampaignView, LogView } from '../../shared/contract/views';
import type { RollDie } from '../../shared/dice/roll';
import { Reader } from '../../shared/engine/reader';
import { ONLY, withImages } from '../../shared/model/state';
import { decide } from '../../shared/play/decide';
import { refuse } from '../../shared/refusal';
import { gameOf } from '../../shared/rulesets/registry';
import { campaignView } from '../../shared/views/campaign';
import { LOG_PAGE, logView } from '../../shared/views/log';
import type { CampaignFile } from '../storage/campaign-file';
import { NOT_A_CAMPAIGN } from '../storage/format';

/** A campaign in play. The state in memory moves only after the file has. */
export class OpenCampaign {
  world: Reader;

  /** Takes the file over, and closes it if it cannot be read. */
  constructor(
    private readonly file: CampaignFile,
    private readonly rollDie: RollDie,
  ) {
    try {
      const state = file.readState();
      const { rulesetId } = state.campaign.get(ONLY) ?? refuse('storage', NOT_A_CAMPAIGN);
      this.world = new Reader(state, gameOf(rulesetId).ruleset);
    } catch (error) {
      file.close();
      throw error;
    }
  }

  execute(command: unknown): void {
    const { ruleset, state } = this.world;
    const result = decide(ruleset, state, command, this.rollDie);
    if (!result.ok) refuse(result.refusal.code, result.refusal.message, result.refusal.field);
    const decision = result.value;
    if (decision.changes.length === 0 && decision.entries.length === 0) return;
    this.file.commit(decision);
    this.world = new Reader(decision.state, ruleset);
  }

  undo(): void {
    this.travel('before');
  }

  redo(): void {
    this.travel('after');
  }

  view(): CampaignView {
    return { ...campaignView(this.world), ...this.file.historyLabels(), log: this.log() };
  }

  log(before = Number.MAX_SAFE_INTEGER): LogView[] {
    const rows = this.file.readLog(this.world.campaign.encounterId, before, LOG_PAGE);
    return rows.map(({ key, entry }) => logView(key, entry));
  }

  close(): void {
    this.file.close();
  }

  private travel(image: 'before' | 'after'): void {
    const { ruleset, state } = this.world;
    this.world = new Reader(withImages(state, this.file.travel(image), image), ruleset);
  }
}
