// Runs a program many times in one Node.js: node kept.cjs SCRIPT COPY ARGUMENT...
//
// SCRIPT is the program as the body of a function, so its top-level variables are fresh in each run.
// A run gets new standard streams, and ends as a process would: at `process.exit`, at an uncaught
// error, or when the event loop is empty. Requests come on descriptor 3; see wire.rs.
'use strict';

const fs = require('fs');
const path = require('path');
const vm = require('vm');
const { Console } = require('console');
const { Readable, Writable } = require('stream');
const { inspect } = require('util');
const { processorTime, receive, reset, respond } = require('./channel.cjs');

// A program may assign to any global, so the harness keeps its own.
const realm = globalThis;
const { Buffer, Number, Object, Reflect, process, setImmediate } = realm;
const { readSync, writeSync } = fs;
const { exit } = process;

const [node, , script, copy, ...words] = process.argv;
const url = require('url').pathToFileURL(copy).href;
// Within the inner function, a module may declare a `require` or a `__dirname` of its own.
const bindTopLevel = vm.compileFunction(
  fs.readFileSync(script, 'utf8'),
  ['exports', 'require', 'module', '__filename', '__dirname', 'puzzlebenchTopLevel'],
  { filename: copy, lineOffset: -1 },
);
const requireBeside = require('module').createRequire(copy);
/** Unwinds the stack of a program that has called `process.exit`. */
const EXITED = Symbol('exited');

/** The run under way. Once it has a status, nothing that it writes gets out. */
let run = {
  start: 0,
  /** @type {number | undefined} */
  status: undefined,
  /** @type {{ stdin?: Readable, stdout?: Writable, stderr?: Writable }} */
  streams: {},
};

/** @param {number} descriptor */
function writer(descriptor) {
  const own = run;
  const stream = new Writable({
    write(chunk, _, done) {
      for (let sent = 0; own.status === undefined && sent < chunk.length; ) {
        sent += writeSync(descriptor, chunk, sent);
      }
      done();
    },
  });
  return Object.assign(stream, { fd: descriptor });
}

/** It gives what Node.js gives of a file: 64 KiB at a time, each in a later turn of the loop. */
function reader() {
  const stream = new Readable({
    highWaterMark: 1 << 16,
    read() {
      setImmediate(() => {
        if (stream.destroyed) return;
        const chunk = Buffer.allocUnsafe(1 << 16);
        const count = readSync(0, chunk, 0, chunk.length, null);
        stream.push(count > 0 ? chunk.subarray(0, count) : null);
      });
    },
  });
  return Object.assign(stream, { fd: 0 });
}

/** @param {number} status */
function end(status) {
  if (run.status !== undefined) return;
  const listeners = process.listeners('exit');
  process.removeAllListeners('exit');
  process.exitCode = status;
  for (const listener of listeners) listener(status);
  run.status ??= Number(process.exitCode) & 255;
  run.streams.stdin?.destroy();
  // A timer would go off in a later run.
  if (process.getActiveResourcesInfo().includes('Timeout')) exit.call(process, run.status);
}

/** @param {unknown} error */
function crash(error) {
  if (run.status !== undefined) return;
  writeSync(2, `${inspect(error)}\n`);
  end(1);
}

function replaceProcess() {
  const makers = { stdin: reader, stdout: () => writer(1), stderr: () => writer(2) };
  for (const name of /** @type {const} */ (['stdin', 'stdout', 'stderr'])) {
    const get = () => Reflect.get(run.streams, name) ?? make(name, makers[name]());
    Object.defineProperty(process, name, { configurable: true, get });
  }
  for (const name of ['writeSync', 'writeFileSync', 'appendFileSync', 'write']) {
    const write = Reflect.get(fs, name);
    Reflect.set(fs, name, (/** @type {unknown[]} */ ...all) => {
      if (run.status !== undefined) throw EXITED;
      return write(...all);
    });
  }
  process.exit = (status) => {
    end(Number(status ?? process.exitCode ?? 0));
    throw EXITED;
  };
}

/**
 * @param {string} name
 * @param {Readable | Writable} stream
 */
function make(name, stream) {
  Reflect.set(run.streams, name, stream);
  return stream;
}

/**
 * The module `console` would write to the streams of the first run.
 * @param {string} name
 */
function requireInRun(name) {
  const isConsole = name === 'console' || name === 'node:console';
  return isConsole ? Object.assign(realm.console, { Console }) : requireBeside(name);
}

/** @param {string[]} given The last arguments. */
function start(given) {
  run = { start: processorTime(), status: undefined, streams: {} };
  process.argv = [node, copy, ...words.slice(0, words.length - given.length), ...given];
  process.exitCode = undefined;
  process.on('uncaughtException', crash).on('beforeExit', finish);
  realm.console = new Console({ stdout: process.stdout, stderr: process.stderr, ignoreErrors: false });
  const own = { exports: {}, filename: copy, id: '.' };
  const load = Object.assign(requireInRun, requireBeside);
  const state = { require: Object.assign(load, { main: own }), url };
  const topLevel = bindTopLevel(own.exports, load, own, copy, path.dirname(copy), state);
  topLevel.call(own.exports);
}

/** The event loop is empty. */
function finish() {
  try {
    end(Number(process.exitCode ?? 0));
  } catch (error) {
    crash(error);
  }
  for (const event of ['exit', 'beforeExit', 'uncaughtException', 'unhandledRejection']) {
    process.removeAllListeners(event);
  }
  reset();
  respond('exited', processorTime() - run.start, String(run.status));
  next();
}

function next() {
  const request = receive();
  if (!request) return exit.call(process, 0);
  setImmediate(() => start(request.body.split('\0').slice(0, -1)));
}

replaceProcess();
respond('ready', 0, '');
next();
