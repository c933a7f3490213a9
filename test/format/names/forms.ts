/** A table's starting rows. A label is its row's id, but other text is free to be reworded. */
function rowNames({ fields, initial }, path) {
  const columns = fields.filter(
    ({ key, kind, locked }) => kind !== 'text' || locked || key === 'label',
  );
  return initial.flatMap((row, index) =>
    columns
      .map((column) => [
        column.key,
        JSON.stringify(row[column.key]),
        JSON.stringify(column.initial),
      ])
      .filter(([, cell, usual]) => cell !== usual)
      .map(([key, cell]) => `${path}[${index}].${key} defaults to ${cell}`),
  );
}

/** Keys, option ids and defaults. A default is part of the format, because files leave it out. */
export function formNames(fields, parent) {
  return fields.flatMap((field) => {
    const path = `${parent}.${field.key}`;
    if (field.kind === 'list') {
      return [path, ...formNames(field.fields, `${path}[]`), ...rowNames(field, path)];
    }
    return [
      `${path} defaults to ${JSON.stringify(field.initial)}`,
      ...(field.options ?? []).map(({ id }) => `${path} option ${JSON.stringify(id)}`),
    ];
  });
}
