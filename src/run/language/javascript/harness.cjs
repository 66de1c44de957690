// Calls a JavaScript solution for the checker: node harness.cjs COPY ORIGINAL NAME...
//
// The file becomes the body of a function, which runs again for each call, so its top-level
// variables are fresh. Requests come on descriptor 3 and responses go to 4; see wire.rs.
'use strict';

const fs = require('fs');
const path = require('path');
const util = require('util');
const vm = require('vm');
const { processorTime, receive, reset, respond } = require('./channel.cjs');

// A solution may assign to any global, so the harness keeps its own.
const { Array, Buffer, Error, JSON, Number, Promise, Reflect, process } = globalThis;
const { parse } = JSON;

const [copy, original, ...names] = process.argv.splice(2);
const requireBeside = require('module').createRequire(original);
const url = require('url').pathToFileURL(copy).href;
const entries = names.map(
  (name) => `typeof ${name} === 'function' ? ${name} : puzzlebenchTopLevel.module.exports.${name}`,
);
// Within the inner function, a module may declare a `require` or a `__dirname` of its own.
const bindTopLevel = vm.compileFunction(
  `return function () {\n${fs.readFileSync(copy, 'utf8')}\n;return [${entries.join(', ')}]; };`,
  ['exports', 'require', 'module', '__filename', '__dirname', 'puzzlebenchTopLevel'],
  { filename: copy, lineOffset: -1 },
);
let needsResults = false;

// Node.js queues what a full pipe does not take, and the loop below would never let it drain.
for (const stream of [process.stdout, process.stderr]) {
  Reflect.get(stream, '_handle')?.setBlocking?.(true);
}

/**
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
function encode(value, depth) {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return `i${value}\n`;
  if (typeof value === 'number') return `f${value}\n`;
  if (typeof value === 'boolean') return `b${Number(value)}\n`;
  if (typeof value === 'string') return `s${Buffer.byteLength(value)}\n${value}`;
  if ((Array.isArray(value) || util.types.isTypedArray(value)) && depth < 50) {
    // It calls no method of an array, since a solution may have replaced any.
    const items = /** @type {ArrayLike<unknown>} */ (value);
    let list = `l${items.length}\n`;
    for (let at = 0; at < items.length; at++) list += encode(items[at], depth + 1);
    return list;
  }
  const text = util.inspect(value).slice(0, 1000);
  return `o${Buffer.byteLength(text)}\n${text}`;
}

/**
 * Runs the top level. Its own calls of the solution return nothing, unless it cannot do without.
 * @returns {Function[]}
 */
function load() {
  const own = { exports: {} };
  const state = { skipsCalls: !needsResults, module: own, require: requireBeside, url };
  try {
    return bindTopLevel(own.exports, requireBeside, own, copy, path.dirname(copy), state)();
  } catch (error) {
    if (needsResults) throw error;
    needsResults = true;
    return load();
  } finally {
    state.skipsCalls = false;
  }
}

async function serve() {
  respond('ready', 0, '');
  for (let request = receive(); request; request = receive()) {
    const values = parse(request.body);
    const start = processorTime();
    try {
      let result = load()[request.index](...values);
      if (result instanceof Promise) result = await result;
      respond('value', processorTime() - start, encode(result, 0));
    } catch (error) {
      const stack = error instanceof Error ? error.stack : undefined;
      respond(typeof stack === 'string' ? 'threw' : 'threw-value', 0, stack ?? util.inspect(error));
    }
    reset();
  }
  process.exit(0);
}

serve();
