import { z } from 'zod';

/** A union's members are told apart by their constant, so that one cannot stand in for another. */
function tagOf({ properties = {} }) {
  const tag = Object.values(properties).find((property) => 'const' in property);
  return tag ? `(${tag.const})` : '';
}

function namesIn(node, path) {
  const { properties = {}, items, propertyNames, additionalProperties } = node;
  const members = node.oneOf ?? node.anyOf ?? [];
  const values = node.enum ?? ('const' in node ? [node.const] : []);
  return [
    ...values.map((value) => `${path} is ${value}`),
    ...members.flatMap((member) => namesIn(member, path + tagOf(member))),
    ...Object.entries(properties).flatMap(([key, child]) => [
      `${path}.${key}`,
      ...namesIn(child, `${path}.${key}`),
    ]),
    ...(items ? namesIn(items, `${path}[]`) : []),
    ...(propertyNames ? namesIn(propertyNames, `${path}[key]`) : []),
    ...(additionalProperties ? namesIn(additionalProperties, `${path}[]`) : []),
  ];
}

/** Every field and enum value of a zod schema, at any depth. */
export function schemaNames(schema, path) {
  return [path, ...namesIn(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), path)];
}
