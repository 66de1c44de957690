// Calls a JavaScript solution for the checker: node harness.cjs COPY ORIGINAL JUDGE NAME...
//
// The file becomes the body of a function, which runs again for each call, so its top-level
// variables are fresh. Requests come on descriptor 3 and responses go to 4; see wire.rs.
'use strict';

const fs = require('fs');
const path = require('path');
const util = require('util');
const vm = require('vm');
const leetcode = require('./leetcode.cjs');
const { processorTime, receive, reset, respond } = require('./channel.cjs');

// A solution may assign to any global, so the harness keeps its own.
const { Array, Buffer, Error, JSON, Number, Promise, Reflect, process } = globalThis;
const { parse } = JSON;

const [copy, original, judge, ...names] = process.argv.splice(2);
const requireBeside = require('module').createRequire(original);
const keepsState = 'PUZZLEBENCH_KEEP_STATE' in process.env;
const isDesign = 'PUZZLEBENCH_CALLS' in process.env;
const changed = process.env.PUZZLEBENCH_CHANGED;
leetcode.define(judge === 'leetcode', requireBeside);
const url = require('url').pathToFileURL(copy).href;
const entries = names.map(
  (name) => `typeof ${name} === 'function' ? ${name} : puzzlebenchTopLevel.module.exports.${name}`,
);
// Within the inner function, a module may declare a `require` or a `__dirname` of its own.
const bindTopLevel = vm.compileFunction(
  `return function () {\n${fs.readFileSync(copy, 'utf8')}\n;return [ListNode, TreeNode, ${entries.join(', ')}]; };`,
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
  if (depth < 50 && leetcode.isNode(value)) return leetcode.encode(value, (it) => encode(it, 50));
  const text = util.inspect(value).slice(0, 1000);
  return `o${Buffer.byteLength(text)}\n${text}`;
}

/**
 * Runs the top level. Its own calls of the solution return nothing, unless it cannot do without.
 * @returns {any[]} the two classes of nodes, and then the entries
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

/**
 * @param {any} Class
 * @param {any[]} values
 */
function callMethods(Class, values) {
  const instance = new Class(...values.slice(0, -1));
  const calls = values[values.length - 1];
  let results = `l${calls.length}\n`;
  for (let at = 0; at < calls.length; at++) {
    const [name, ...parameters] = calls[at];
    if (typeof instance[name] !== 'function') throw new TypeError(`${name} is not a method`);
    results += encode(instance[name](...parameters), 0);
  }
  return results;
}

async function serve() {
  /** @type {any[] | undefined} */
  let loaded;
  respond('ready', 0, '');
  for (let request = receive(); request; request = receive()) {
    const values = parse(request.body);
    const start = processorTime();
    try {
      if (!loaded || !keepsState) loaded = load();
      if (request.body.includes('{"')) leetcode.build(values, loaded[0], loaded[1]);
      const entry = loaded[2 + request.index];
      let result = isDesign ? callMethods(entry, values) : entry(...values);
      if (result instanceof Promise) result = await result;
      if (changed !== undefined) result = [result, values[Number(changed)]];
      respond('value', processorTime() - start, isDesign ? result : encode(result, 0));
    } catch (error) {
      const stack = error instanceof Error ? error.stack : undefined;
      respond(typeof stack === 'string' ? 'threw' : 'threw-value', 0, stack ?? util.inspect(error));
    }
    if (!keepsState) reset();
  }
  process.exit(0);
}

serve();
