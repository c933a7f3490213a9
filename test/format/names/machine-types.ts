import { callsOf } from './program';

/** The engine adds these to a signal as it delivers it, and stores none of them. */
const ENGINE_SIGNALS = ['answer', 'cancel'];
const ENGINE_FIELDS = ['type', 'world', 'self'];

const membersOf = (type) => (type.isUnion() ? type.types : [type]);

function fieldNames(checker, fields, path, ancestors) {
  return fields.flatMap((field) => [
    `${path}.${field.name}`,
    ...typeNames(checker, checker.getTypeOfSymbol(field), `${path}.${field.name}`, ancestors),
  ]);
}

function typeNames(checker, type, path, ancestors = []) {
  if (ancestors.includes(type)) return [];
  const within = [...ancestors, type];
  return membersOf(type).flatMap((member) => {
    if (member.isStringLiteral()) return [`${path} is ${member.value}`];
    if (checker.isArrayLikeType(member)) {
      return typeNames(checker, member.getNumberIndexType(), `${path}[]`, within);
    }
    const isObject = checker.isTypeAssignableTo(member, checker.getNonPrimitiveType());
    return isObject ? fieldNames(checker, member.getProperties(), path, within) : [];
  });
}

function signalNames(checker, event, path) {
  const fields = event.getProperties().filter(({ name }) => !ENGINE_FIELDS.includes(name));
  return membersOf(checker.getTypeOfSymbol(event.getProperty('type')))
    .filter(({ value }) => !ENGINE_SIGNALS.includes(value))
    .flatMap(({ value }) => [
      `${path} ${value}`,
      ...fieldNames(checker, fields, `${path} ${value}`),
    ]);
}

/** The fields of each machine's context and of its signals, which exist only as types. */
export function machineTypeNames({ checker, nodes }) {
  return callsOf(nodes, 'createMachine').flatMap((call) => {
    const id = call.arguments[0].properties.find(({ name }) => name.text === 'id').initializer.text;
    const [context, events] = checker.getTypeArguments(checker.getTypeAtLocation(call));
    return [
      ...typeNames(checker, context, `machine ${id} context`),
      ...membersOf(events).flatMap((event) => signalNames(checker, event, `machine ${id} signal`)),
    ];
  });
}
