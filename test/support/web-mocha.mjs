// Mocha's browser build, which puts itself on the global object.
import '../../node_modules/mocha/mocha.js';

export default globalThis.Mocha;
