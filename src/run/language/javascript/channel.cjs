// What both harnesses need between two cases: the checker's channel, and fresh globals.
'use strict';

const { readSync, writeSync } = require('fs');

// A solution may assign to any global, so the harness keeps its own.
const realm = globalThis;
const { Buffer, Number, Object, Reflect, process } = realm;

const knownGlobals = new Set(Object.keys(realm));
const builtIns = Object.entries(Object.getOwnPropertyDescriptors(realm)).filter(
  ([, descriptor]) => descriptor.writable,
);
let pending = Buffer.alloc(1 << 16);

/** @returns {{ index: number, body: string } | undefined} */
function receive() {
  let filled = 0;
  for (;;) {
    const count = readSync(3, pending, filled, pending.length - filled, null);
    if (count === 0) return undefined;
    filled += count;
    const start = pending.indexOf(10) + 1;
    if (start === 0 || start > filled) continue;
    const blank = pending.indexOf(32);
    const index = Number(pending.toString('latin1', 0, blank));
    const length = Number(pending.toString('latin1', blank, start));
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
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(4, bytes, sent);
}

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
}

/** Forgets variables that were assigned without a declaration, and the solution's own modules. */
function reset() {
  for (const name of Object.keys(realm)) {
    if (!knownGlobals.has(name)) Reflect.deleteProperty(realm, name);
  }
  for (const [name, { value }] of builtIns) {
    if (Reflect.get(realm, name) !== value) Reflect.set(realm, name, value);
  }
  for (const file of Object.keys(require.cache)) {
    if (!file.includes('node_modules')) delete require.cache[file];
  }
}

module.exports = { processorTime, receive, reset, respond };
