// Kept apart from the schemas, so that the preload script bundles nothing else.
export const REQUEST_CHANNEL = 'spellclock:request';
export const PUSH_CHANNEL = 'spellclock:push';
export const PLAYER_CHANNEL = 'spellclock:player';
/** Followed by a picture's id. */
export const IMAGE_PATH = '/image/';
