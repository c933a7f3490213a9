import { ensurePackages } from './setup/project.js';
import { main } from './setup/shell.js';

await main(() => {
  ensurePackages();
  return 0;
});
