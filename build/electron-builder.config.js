/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.spellclock',
  directories: { buildResources: 'build/icons', output: 'dist' },
  files: ['out/**', 'build/icons/window.png', 'LICENSE', '!node_modules/better-sqlite3/{deps,src}'],
  // better-sqlite3 ships a binary for every platform, which cannot be loaded from an archive.
  npmRebuild: false,
  asarUnpack: '**/*.node',
  // The app has no updater.
  publish: null,
  fileAssociations: {
    ext: 'spellclock',
    name: 'Spellclock campaign',
    description: 'Spellclock campaign',
    mimeType: 'application/x-spellclock',
    rank: 'Owner',
  },
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    // The app has no cookies, and on macOS the key for them can bring up a Keychain prompt.
    enableCookieEncryption: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    // Setting fuses breaks the signature without which Apple silicon runs nothing.
    resetAdHocDarwinSignature: true,
  },
  linux: { target: 'AppImage', category: 'Game', icon: 'icon.svg', syncDesktopName: true },
  // Left alone, the AppImage's menu entry passes --no-sandbox on every system.
  appImage: { executableArgs: [] },
  win: { target: 'nsis', icon: 'icon.png' },
  // Only an install for all users can register a file type.
  nsis: { oneClick: false, perMachine: true },
  mac: { target: 'dmg', category: 'public.app-category.role-playing-games', icon: 'icon.png' },
};
