import type { FileView } from '../../../shared/app/contract/views';

/** Two folders most often differ at their ends, so only the last two names of one are shown. */
export function fileText({ fileName, folder }: FileView): string {
  return `${fileName} in ${folder.replace(/^.+(?=([\\/][^\\/]+){2}$)/, '…')}`;
}
