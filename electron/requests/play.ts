import { actionFrom } from '../../shared/actions/editing/compiling';
import { offersFor } from '../../shared/app/offers';
import { detailsView } from '../../shared/app/views/details';
import { partyTableView } from '../../shared/app/views/party-table';
import { stepEditorView, stepsPreview } from '../../shared/app/views/step-editor';
import { playersBoard } from '../../shared/features/board/players-board';
import { effectForm } from '../../shared/features/effects/effect-form';
import { optionOdds, runExperiment } from '../../shared/features/odds/requests';
import { lookedUp, withLookups } from './lookups';
import type { Handlers, RequestContext } from './request-context';

/** The open campaign, and the windows on it. */
export function playRequests({
  store,
  preferences,
  shell,
  show,
}: RequestContext): Handlers<'play'> {
  return {
    async setTheme({ theme }) {
      preferences.update({ theme });
      await shell.setTheme(theme);
      return show.theme();
    },
    showPlayers: ({ fullScreen }) => shell.showPlayers(preferences.values.theme, fullScreen),
    setPlayerMode: ({ mode }) => show.setPlayerMode(mode),
    command({ command }) {
      store.campaign.execute(withLookups(store, command));
      return show.change();
    },
    undo() {
      const label = store.campaign.undo();
      return show.change() ?? label;
    },
    redo() {
      const label = store.campaign.redo();
      return show.change() ?? label;
    },
    overruleMap() {
      store.campaign.overruleMap();
      return show.change();
    },
    addImage: ({ bytes }) => store.campaign.file.pictures.add(bytes),
    watch: ({ id }) => show.watch(id),
    details: ({ id }) => detailsView(store.campaign.world, id, true),
    preview: ({ id, offerId, values }) =>
      offersFor(store.campaign.world, id)
        .find((offer) => offer.id === offerId)
        ?.preview?.(lookedUp(store, values)) ?? null,
    optionOdds: ({ values }) => optionOdds(store.campaign.world, values),
    experiment: (request) => runExperiment(store.campaign.world, request),
    openSteps: ({ values }) => stepEditorView(store.campaign.world.ruleset, values),
    previewSteps: ({ steps, trial }) => stepsPreview(store.campaign.world, steps, trial),
    writeSteps: ({ steps }) => actionFrom(store.campaign.world.ruleset, steps),
    effectFields: () => effectForm(store.campaign.world).fields,
    partyTable: () => partyTableView(store.campaign.world),
    playersBoard: () => playersBoard(store.campaign.world, store.campaign.world.encounter.activeId),
    earlierLog: ({ before }) => store.campaign.log(before),
  };
}
