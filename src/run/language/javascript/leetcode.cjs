// What LeetCode defines for a JavaScript solution, and its linked lists and trees.
'use strict';

// A solution may assign to any global, so this module keeps its own.
const { Array, Map, Object } = globalThis;

class ListNode {
  /**
   * @param {unknown} val
   * @param {ListNode | null} next
   */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  /**
   * @param {unknown} val
   * @param {TreeNode | null} left
   * @param {TreeNode | null} right
   */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/** The judge's packages that have no stand-in. Each is loaded when a solution first names it. */
const PACKAGES = {
  _: 'lodash',
  AvlTree: '@datastructures-js/binary-search-tree',
  BinarySearchTree: '@datastructures-js/binary-search-tree',
  DoublyLinkedList: '@datastructures-js/linked-list',
  EnhancedSet: '@datastructures-js/set',
  Heap: '@datastructures-js/heap',
  LinkedList: '@datastructures-js/linked-list',
  MaxHeap: '@datastructures-js/heap',
  MinHeap: '@datastructures-js/heap',
  Stack: '@datastructures-js/stack',
};

/**
 * Adds the globals. They are not enumerable, so they outlast the reset between calls.
 * @param {boolean} isLeetCode
 * @param {(name: string) => any} requireBeside
 */
function define(isLeetCode, requireBeside) {
  /** @type {(name: string, value: unknown) => unknown} */
  const set = (name, value) =>
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  const classes = { ListNode, TreeNode, ...(isLeetCode ? require('./queues.cjs') : {}) };
  for (const [name, value] of Object.entries(classes)) set(name, value);
  for (const [name, library] of isLeetCode ? Object.entries(PACKAGES) : []) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => (name === '_' ? requireBeside(library) : requireBeside(library)[name]),
      set: (value) => set(name, value),
    });
  }
}

/**
 * Replaces each wrapped list among the values with its nodes.
 * @param {any[]} values
 * @param {any} List
 * @param {any} Tree
 * @param {any[]} tree the nodes of the last tree, among which a later value may name one
 */
function build(values, List, Tree, tree = []) {
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (Array.isArray(value)) {
      build(value, List, Tree, tree);
    } else if (value?.linked) {
      values[at] = null;
      for (let place = value.linked.length - 1; place >= 0; place--) {
        values[at] = Object.assign(new List(value.linked[place]), { next: values[at] });
      }
    } else if (value?.tree) {
      tree = Array.from(value.tree, (item) => (item === null ? null : new Tree(item)));
      let child = 1;
      for (const node of tree) {
        if (node) Object.assign(node, { left: tree[child++] ?? null, right: tree[child++] ?? null });
      }
      values[at] = tree[0] ?? null;
    } else if (value?.node !== undefined) {
      values[at] = tree.find((node) => node?.val === value.node) ?? null;
    }
  }
}

/** @param {any} value */
function isNode(value) {
  return value?.val !== undefined && ('next' in value || 'left' in value);
}

/**
 * @param {any} first
 * @param {(value: unknown) => string} encodeValue
 */
function encode(first, encodeValue) {
  const links = 'left' in first ? ['left', 'right'] : ['next'];
  const places = new Map([[first, 0]]);
  let text = '';
  for (const node of places.keys()) {
    text += encodeValue(node.val);
    for (const name of links) {
      const linked = node[name];
      if (linked && !places.has(linked)) places.set(linked, places.size);
      text += `i${places.get(linked) ?? -1}\n`;
    }
  }
  return `${links.length === 1 ? 'k' : 't'}${places.size}\n${text}`;
}

module.exports = { build, define, encode, isNode };
