import { join } from 'node:path';
import { app } from 'electron';

export const BUILD_FOLDER = join(app.getAppPath(), 'out');
/** A small one, since the installers' own takes 20 ms to hand to the window manager. */
export const ICON_FILE = join(app.getAppPath(), 'build', 'icons', 'window.png');
