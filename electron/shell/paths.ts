import { join } from 'node:path';
import { app } from 'electron';

export const BUILD_FOLDER = join(app.getAppPath(), 'out');
export const ICON_FILE = join(app.getAppPath(), 'build', 'icons', 'icon.png');
