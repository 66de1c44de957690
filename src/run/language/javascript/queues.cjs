// Stand-ins for the queues of datastructures-js, version 6, which LeetCode has as globals.
'use strict';

/** @typedef {(a: any, b: any) => number} Compare */

class PriorityQueue {
  /** @type {any[]} */
  #heap = [];
  #compare;

  /**
   * @param {Compare | { compare: Compare }} compare positive if its first argument comes out later
   * @param {any[]} values
   */
  constructor(compare, values = []) {
    this.#compare = typeof compare === 'function' ? compare : compare.compare;
    for (const value of values) this.enqueue(value);
  }

  /**
   * @param {any[]} values
   * @param {Compare} order
   */
  static fromArray(values, order) {
    return new this(order, values);
  }

  /** @param {any} value */
  enqueue(value) {
    const heap = this.#heap;
    let at = heap.length;
    while (at > 0 && this.#compare(heap[(at - 1) >> 1], value) > 0) {
      heap[at] = heap[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    heap[at] = value;
    return this;
  }

  dequeue() {
    const heap = this.#heap;
    const first = this.front();
    const last = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = last;
    return first;
  }

  /** @param {any} value */
  push(value) {
    return this.enqueue(value);
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.#heap[0];
  }

  back() {
    if (this.isEmpty()) return null;
    return this.#heap.reduce((last, value) => (this.#compare(value, last) > 0 ? value : last));
  }

  /** @param {(value: any) => boolean} test */
  contains(test) {
    return this.#heap.some((value) => test(value));
  }

  /** @param {(value: any) => boolean} test */
  remove(test) {
    const all = this.toArray();
    // A sorted array is a heap.
    this.#heap = all.filter((value) => !test(value));
    return all.filter((value) => test(value));
  }

  size() {
    return this.#heap.length;
  }

  isEmpty() {
    return this.#heap.length === 0;
  }

  clear() {
    this.#heap = [];
  }

  toArray() {
    return [...this.#heap].sort(this.#compare);
  }

  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }
}

/**
 * @param {any} order a function that gives a value's priority, or an object with `compare`
 * @param {number} sign
 * @returns {Compare}
 */
function byPriority(order, sign) {
  if (order?.compare) return order.compare;
  const key = typeof order === 'function' ? order : (/** @type {any} */ value) => value;
  return (a, b) => (key(a) < key(b) ? -sign : key(a) > key(b) ? sign : 0);
}

class MinPriorityQueue extends PriorityQueue {
  /**
   * @param {any} [order]
   * @param {any[]} [values]
   */
  constructor(order, values) {
    super(byPriority(order, 1), values);
  }
}

class MaxPriorityQueue extends PriorityQueue {
  /**
   * @param {any} [order]
   * @param {any[]} [values]
   */
  constructor(order, values) {
    super(byPriority(order, -1), values);
  }
}

class Deque {
  /** @type {Map<number, any>} */
  #items = new Map();
  #first = 0;

  /** @param {any[]} values */
  constructor(values = []) {
    for (const value of values) this.pushBack(value);
  }

  /** @param {any[]} values */
  static fromArray(values) {
    return new this(values);
  }

  /** @param {any} value */
  pushBack(value) {
    this.#items.set(this.#first + this.size(), value);
    return this;
  }

  /** @param {any} value */
  pushFront(value) {
    this.#items.set(--this.#first, value);
    return this;
  }

  popBack() {
    const last = this.back();
    this.#items.delete(this.#first + this.size() - 1);
    return last;
  }

  popFront() {
    const first = this.front();
    this.#items.delete(this.#first++);
    return first;
  }

  front() {
    return this.isEmpty() ? null : this.#items.get(this.#first);
  }

  back() {
    return this.isEmpty() ? null : this.#items.get(this.#first + this.size() - 1);
  }

  size() {
    return this.#items.size;
  }

  isEmpty() {
    return this.size() === 0;
  }

  clear() {
    this.#items.clear();
  }

  toArray() {
    return Array.from({ length: this.size() }, (_, at) => this.#items.get(this.#first + at));
  }

  clone() {
    return Reflect.construct(this.constructor, [this.toArray()]);
  }
}

class Queue extends Deque {
  enqueue = this.pushBack;
  push = this.pushBack;
  dequeue = this.popFront;
  pop = this.popFront;
}

module.exports = { Deque, MaxPriorityQueue, MinPriorityQueue, PriorityQueue, Queue };
