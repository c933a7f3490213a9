/** The least that answers a question: Enter, after picking the first of whatever has to be picked. */
export function plainestAnswer({ id, question: { fields = [] } }) {
  const wanting = fields.filter(({ kind, required }) => kind === 'many' && required);
  const values = Object.fromEntries(wanting.map(({ key, options }) => [key, [options[0].id]]));
  return { type: 'answer', questionId: id, values };
}
