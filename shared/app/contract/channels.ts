// Kept apart from the schemas, so that the preload script bundles nothing else.
export const REQUEST_CHANNEL = 'spellclock:request';
/** A page that has just loaded asks for the pushes that make its first screen. */
export const HELLO_CHANNEL = 'spellclock:hello';
export const PUSH_CHANNEL = 'spellclock:push';
export const PLAYER_CHANNEL = 'spellclock:player';
/** All that the player window can ask for. It carries nothing. */
export const FULL_SCREEN_CHANNEL = 'spellclock:full-screen';
/** Followed by a picture's id. */
export const IMAGE_PATH = '/image/';
