// The calls that a switched source makes, as globals. trace.rs describes the file.
//
// Node.js cannot map a file, so a count is written whenever it has doubled.
'use strict';

const { openSync, readSync, writeSync } = require('fs');

const file = openSync(process.env.PUZZLEBENCH_TRACE ?? '', 'r+');
const header = new BigInt64Array(3);
let [spot, edit, most] = [0, 0, 0];
/** @type {number[]} */
let counts = [];

function puzzlebenchStart() {
  readSync(file, header, 0, header.byteLength, 0);
  [spot, edit, most] = Array.from(header, Number);
  counts = [];
}

/** @param {number} own */
function puzzlebenchIsChosen(own) {
  const count = (counts[own] = (counts[own] ?? 0) + 1);
  if ((count & (count - 1)) === 0) {
    writeSync(file, BigInt64Array.of(BigInt(count)), 0, 8, 8 * (5 * own + 1));
  }
  if (count > most) throw new Error('this run has gone on too long');
  return own === spot;
}

Object.assign(globalThis, { puzzlebenchStart, puzzlebenchIsChosen, puzzlebenchChoice: () => edit });
