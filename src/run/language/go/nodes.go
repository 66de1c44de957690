package puzzlebench

import (
	"bytes"
	"fmt"
	"reflect"
)

// lastTree has the nodes among which a later argument may name one.
var lastTree []reflect.Value

// linksOf gives the names of the links, if this is a pointer to a node.
func linksOf(pointer reflect.Type) []string {
	if pointer.Kind() != reflect.Ptr {
		return nil
	}
	switch pointer.Elem().Name() {
	case "ListNode":
		return []string{"Next"}
	case "TreeNode":
		return []string{"Left", "Right"}
	}
	return nil
}

// fillNodes builds a linked list or a tree from a list, or finds the last tree's node with a value.
func fillNodes(target reflect.Value, value interface{}) error {
	items, isList := value.([]interface{})
	if !isList {
		for _, node := range lastTree {
			if node.Type() == target.Type() && fmt.Sprint(node.Elem().FieldByName("Val")) == fmt.Sprint(value) {
				target.Set(node)
				return nil
			}
		}
		return fmt.Errorf("cannot-hold\nnamed %s\nliteral %v", target.Type(), value)
	}
	links, nodes := linksOf(target.Type()), []reflect.Value{}
	for place, item := range items {
		if item == nil {
			continue
		}
		node := reflect.New(target.Type().Elem())
		if err := fill(node.Elem().FieldByName("Val"), item); err != nil {
			return err
		}
		if place == 0 {
			target.Set(node)
		} else {
			nodes[(place-1)/len(links)].Elem().FieldByName(links[(place-1)%len(links)]).Set(node)
		}
		nodes = append(nodes, node)
	}
	if len(links) == 2 {
		lastTree = nodes
	}
	return nil
}

func encodeNodes(first reflect.Value, out *bytes.Buffer) {
	links, nodes, places := linksOf(first.Type()), []reflect.Value{}, map[uintptr]int{0: -1}
	placeOf := func(node reflect.Value) int {
		if _, isKnown := places[node.Pointer()]; !isKnown {
			places[node.Pointer()] = len(nodes)
			nodes = append(nodes, node)
		}
		return places[node.Pointer()]
	}
	placeOf(first)
	var body bytes.Buffer
	for index := 0; index < len(nodes); index++ {
		encode(nodes[index].Elem().FieldByName("Val"), &body, 0)
		for _, name := range links {
			fmt.Fprintf(&body, "i%d\n", placeOf(nodes[index].Elem().FieldByName(name)))
		}
	}
	fmt.Fprintf(out, "%c%d\n%s", "kt"[len(links)-1], len(nodes), body.Bytes())
}
