// npm runs this before it packs the project, and when it installs it from a git URL.
import { ensureBuild, ensurePackages, hasBundler } from './setup/project.js';
import { main } from './setup/shell.js';

await main(() => {
  // It also runs at the end of `npm install`, whose work must not be replaced under it.
  if (!hasBundler()) ensurePackages();
  ensureBuild();
  return 0;
});
