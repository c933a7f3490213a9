/** The commands that a message of the launcher sets apart for the user to copy. */
export function commandsIn(message) {
  return message.match(/(?<=^ {2})\S.*/gm) ?? [];
}

/** What a check of the launcher stops with, or null if it passes. */
export function messageOf(check) {
  try {
    check();
    return null;
  } catch (error) {
    return error.message;
  }
}
