"""What LeetCode imports and defines for a Python solution, and its linked lists and trees."""

from __future__ import annotations

import builtins
from collections.abc import Callable
from typing import Any

# A solution may rebind a name in `builtins`, so this module keeps its own.
globals().update((name, value) for name, value in vars(builtins).items() if name[0] != "_")

# In the judge's order, since a later name replaces an earlier one: `pow` stays the built-in.
STARRED = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json builtins typing"
).split()
SORTED = {"SortedList", "SortedKeyList", "SortedSet", "SortedDict", "sortedcontainers"}


class ListNode:
    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def imports(undefined: set[str]) -> dict[str, Any]:
    """The judge's names. The package that it adds is loaded only for a source that needs it."""
    scope: dict[str, Any] = {}
    modules = STARRED + ["sortedcontainers"] * bool(undefined & SORTED)
    exec("".join(f"from {name} import *\n" for name in modules), scope)
    exec("".join(f"import {name}\n" for name in modules), scope)
    return scope


def node_classes() -> dict[str, Any]:
    """New ones, since a solution may give them methods, such as `__lt__`."""
    return {it.__name__: type(it.__name__, (it,), {}) for it in (ListNode, TreeNode)}


class Builder:
    """Makes the nodes of a request, of the solution's own classes if it has any."""

    def __init__(self) -> None:
        self.start({})

    def start(self, scope: dict[str, Any]) -> None:
        self.scope = scope
        self.tree: list[Any] = []

    def __call__(self, wrapped: dict[str, Any]) -> Any:
        ((kind, value),) = wrapped.items()
        if kind == "node":
            return next((node for node in self.tree if node and node.val == value), None)
        usual = ListNode if kind == "linked" else TreeNode
        make = self.scope.get(usual.__name__, usual)
        nodes: list[Any] = [None if item is None else make(item) for item in value]
        if kind == "linked":
            for node, following in zip(nodes, nodes[1:]):
                node.next = following
        else:
            self.tree, children = nodes, iter(nodes[1:])
            for parent in nodes:
                if parent is not None:
                    parent.left, parent.right = next(children, None), next(children, None)
        return nodes[0] if nodes else None


def links_of(value: Any) -> tuple[str, ...]:
    """The names of a node's links. Anything else has none."""
    for names in (("left", "right"), ("next",)):
        if all(hasattr(value, name) for name in ("val", *names)):
            return names
    return ()


def encode(first: Any, out: list[bytes], encode_value: Callable[[Any], None]) -> None:
    links, nodes, places, start = links_of(first), [first], {id(first): 0}, len(out)
    for node in nodes:
        encode_value(node.val)
        for name in links:
            linked = getattr(node, name)
            place = -1 if linked is None else places.setdefault(id(linked), len(nodes))
            if place == len(nodes):
                nodes.append(linked)
            out.append(b"i%d\n" % place)
    out.insert(start, b"%b%d\n" % (b"k" if len(links) == 1 else b"t", len(nodes)))
