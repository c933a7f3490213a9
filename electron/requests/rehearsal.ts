import type { VariantNews } from '../../shared/features/rehearsal/news';
import { refusalFor } from '../../shared/kernel/refusal';
import type { Crew } from '../rehearsal/crew';
import type { Handlers, RequestContext } from './request-context';

const NEWS_MILLISECONDS = 200;

/** A rehearsal plays a copy on threads of its own, so no request waits for it. Its code loads when it is first wanted. */
export function rehearsalRequests(context: RequestContext): Handlers<'rehearsal'> {
  const { store, shell, show, buildFolder } = context;
  let current: Crew | null = null;
  const setup = (): Promise<typeof import('../../shared/features/rehearsal/setup')> =>
    import('../../shared/features/rehearsal/setup');

  return {
    rehearsalFields: async ({ encounterId }) =>
      (await setup()).variantForm(store.campaign.world.asIfOpen(encounterId)).fields,

    async rehearse({ ticket, encounterId, variants, runs, seed }) {
      const [{ Crew: NewCrew }, { variantTitle }] = await Promise.all([
        import('../rehearsal/crew'),
        setup(),
      ]);
      const { world } = store.campaign;
      const titles = variants.map((values) => variantTitle(world.asIfOpen(encounterId), values));
      current?.disband();
      const crew = new NewCrew(
        buildFolder,
        variants.map((values) => ({ state: world.state, encounterId, values, seed })),
        runs,
      );
      current = crew;

      let toldAt = 0;
      const tell = (all: VariantNews[], isOver: boolean): void => {
        const titled = all.map((news, index) => ({ ...news, title: titles[index] ?? '' }));
        if (current === crew)
          show.push({ type: 'rehearsal', news: { ticket, variants: titled, isOver } });
        toldAt = performance.now();
      };
      const tellNowAndThen = (): void => {
        if (performance.now() - toldAt > NEWS_MILLISECONDS) tell(crew.news, false);
      };
      tell(crew.news, false);
      crew.rehearse(tellNowAndThen, { withLogs: true }).then(
        (all) => tell(all, true),
        (error: unknown) => {
          if (current !== crew) return;
          void shell.logError('A rehearsal failed.', error);
          tell(
            crew.news.map((news) => ({ ...news, problem: refusalFor(error).message })),
            true,
          );
        },
      );
      return null;
    },

    checkVariant: async ({ encounterId, values }) =>
      (await setup()).variantTitle(store.campaign.world.asIfOpen(encounterId), values),

    stopRehearsal() {
      current?.stop();
      return null;
    },
  };
}
