// Calls a JavaScript solution for the checker: node harness.cjs COPY ORIGINAL NAME...
//
// The file becomes the body of a function, which runs again for each call, so its top-level
// variables are fresh. Requests come on descriptor 3 and responses go to 4; see wire.rs.
'use strict';

const fs = require('fs');
const path = require('path');
const util = require('util');
const vm = require('vm');

const [copy, original, ...names] = process.argv.splice(2);
const requireBeside = require('module').createRequire(original);
const entries = names.map(
  (name) => `typeof ${name} === 'function' ? ${name} : module.exports.${name}`,
);
const topLevel = vm.compileFunction(
  `${fs.readFileSync(copy, 'utf8')}\n;return [${entries.join(', ')}];`,
  ['exports', 'require', 'module', '__filename', '__dirname', 'puzzlebenchTopLevel'],
  { filename: copy },
);
const knownGlobals = new Set(Object.keys(globalThis));
let needsResults = false;
let pending = Buffer.alloc(1 << 16);

// Node.js queues what a full pipe does not take, and the loop below would never let it drain.
for (const stream of [process.stdout, process.stderr]) {
  Reflect.get(stream, '_handle')?.setBlocking?.(true);
}

/** @returns {{ index: number, body: string } | undefined} */
function receive() {
  let filled = 0;
  for (;;) {
    const count = fs.readSync(3, pending, filled, pending.length - filled, null);
    if (count === 0) return undefined;
    filled += count;
    const start = pending.indexOf(10) + 1;
    if (start === 0 || start > filled) continue;
    const [index, length] = pending.toString('latin1', 0, start).split(' ').map(Number);
    if (filled >= start + length) {
      return { index, body: pending.toString('utf8', start, start + length) };
    }
    if (pending.length < start + length) pending = Buffer.concat([pending], start + length);
  }
}

/**
 * @param {string} kind
 * @param {number} nanoseconds
 * @param {string} body
 */
function respond(kind, nanoseconds, body) {
  const bytes = Buffer.from(`${kind} ${nanoseconds} ${Buffer.byteLength(body)}\n${body}`);
  for (let sent = 0; sent < bytes.length; ) sent += fs.writeSync(4, bytes, sent);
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
    const items = Array.from(/** @type {ArrayLike<unknown>} */ (value));
    return `l${items.length}\n${items.map((item) => encode(item, depth + 1)).join('')}`;
  }
  const text = util.inspect(value).slice(0, 1000);
  return `o${Buffer.byteLength(text)}\n${text}`;
}

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
}

/** Forgets variables that were assigned without a declaration, and the solution's own modules. */
function reset() {
  for (const name of Object.keys(globalThis)) {
    if (!knownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  for (const file of Object.keys(require.cache)) {
    if (!file.includes('node_modules')) delete require.cache[file];
  }
}

/**
 * Runs the top level. Its own calls of the solution return nothing, unless it cannot do without.
 * @returns {Function[]}
 */
function load() {
  const [own, state] = [{ exports: {} }, { skipsCalls: !needsResults }];
  try {
    return topLevel(own.exports, requireBeside, own, copy, path.dirname(copy), state);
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
    const values = JSON.parse(request.body);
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
