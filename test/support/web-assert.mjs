// What the integration suite uses of node:assert/strict, for the web-worker host, which lacks it.
const shown = (value) => JSON.stringify(value) ?? 'undefined';

function ok(holds, message = 'Expected a truthy value') {
  if (!holds) throw new Error(message);
}

export default {
  ok,
  equal: (actual, expected) => ok(Object.is(actual, expected), `${shown(actual)} is not ${shown(expected)}`),
  deepEqual: (actual, expected) => ok(shown(actual) === shown(expected), `${shown(actual)} is not ${shown(expected)}`),
  match: (text, pattern) => ok(pattern.test(text), `${shown(text)} does not match ${pattern}`),
  doesNotMatch: (text, pattern) => ok(!pattern.test(text), `${shown(text)} matches ${pattern}`),
};
