package yamltext

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// NewText makes a string, which is quoted where it has to be.
func NewText(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

// NewList makes a list in brackets. With its Style set to 0 it has a line for each item.
func NewList(items ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: items}
}

// Replace gives node a copy of value, which may hold node itself. A list that
// replaces a list, or a mapping a mapping, takes over its block or flow style.
func (f *File) Replace(node, value *yaml.Node) {
	if !f.require(node != nil && value != nil, "there is no such value") || sameValue(node, value) {
		return
	}
	adopted := f.adopt(value)
	if node.Kind == adopted.Kind && len(node.Content) > 0 {
		adopted.Style = node.Style & yaml.FlowStyle
	}
	*node = *adopted
	delete(f.spans, node)
	f.spellings[node] = f.spellings[adopted]
}

// Set gives a key a copy of value. A key that is missing goes after the last
// key that is named in after, or else at the end. A null becomes a mapping.
func (f *File) Set(mapping *yaml.Node, key string, value *yaml.Node, after ...string) {
	if isNullNode(mapping) {
		f.Replace(mapping, NewMapping(yaml.FlowStyle).Node)
	}
	if !f.require(isKind(mapping, yaml.MappingNode) && value != nil, "there is no mapping to set %q in", key) {
		return
	}
	if old := ValueOf(mapping, key); old != nil {
		f.Replace(old, value)
		return
	}
	last := -1
	for _, earlier := range after {
		last = max(last, KeyIndex(mapping, earlier))
	}
	at := len(mapping.Content)
	if last >= 0 {
		at = last + 2
	}
	f.makeRoom(mapping, value)
	mapping.Content = slices.Insert(mapping.Content, at, NewText(key), f.adopt(value))
}

// Delete removes a key, if it is there, with the comments beside and directly above it.
func (f *File) Delete(mapping *yaml.Node, key string) {
	if !f.require(isKind(mapping, yaml.MappingNode), "there is no mapping to delete %q from", key) {
		return
	}
	if at := KeyIndex(mapping, key); at >= 0 {
		mapping.Content = slices.Delete(mapping.Content, at, at+2)
	}
}

// Append puts a copy of item at the end of a list, as Insert does.
func (f *File) Append(list, item *yaml.Node) {
	if f.makeList(list) {
		f.Insert(list, len(list.Content), item)
	}
}

// Insert puts a copy of item into a list, where it then has that index.
// A null counts as an empty list, and any other scalar as a list of one.
func (f *File) Insert(list *yaml.Node, index int, item *yaml.Node) {
	if !f.makeList(list) || !f.requirePlace(list, index) || !f.require(item != nil, "there is no such value") {
		return
	}
	f.makeRoom(list, item)
	list.Content = slices.Insert(list.Content, index, f.adopt(item))
}

// Remove takes an item out of a list, with the comments beside and directly above it.
func (f *File) Remove(list *yaml.Node, index int) {
	if f.requireItem(list, index) {
		list.Content = slices.Delete(list.Content, index, index+1)
	}
}

// Move moves an item, with its comments, so that it then has the index to.
func (f *File) Move(list *yaml.Node, from, to int) {
	if !f.requireItem(list, from) || !f.requireItem(list, to) || from == to {
		return
	}
	item := list.Content[from]
	list.Content = slices.Delete(list.Content, from, from+1)
	f.place(list, to, item)
}

// Copy repeats an item, with its comments. The copy has the index to, and can be edited in turn.
func (f *File) Copy(list *yaml.Node, from, to int) {
	if f.requireItem(list, from) && f.requirePlace(list, to) {
		f.place(list, to, f.duplicate(list.Content[from]))
	}
}

func (f *File) place(list *yaml.Node, index int, item *yaml.Node) {
	if entry, ok := f.entries[item]; ok {
		entry.moved = true
		f.entries[item] = entry
	}
	list.Content = slices.Insert(list.Content, index, item)
}

func (f *File) requireItem(list *yaml.Node, index int) bool {
	return f.require(hasItem(list, index), "there is no list with an item %d", index+1)
}

func (f *File) requirePlace(list *yaml.Node, index int) bool {
	return f.require(0 <= index && index <= len(list.Content), "the list has no place for an item %d", index+1)
}

func (f *File) makeList(node *yaml.Node) bool {
	if isNullNode(node) {
		f.Replace(node, NewList())
	} else if isKind(node, yaml.ScalarNode) {
		f.Replace(node, NewList(node))
	}
	return f.require(isKind(node, yaml.SequenceNode), "there is no list to add to")
}

// makeRoom turns [] or {} to block style before it gets a first value that is more than a scalar.
func (f *File) makeRoom(collection, value *yaml.Node) {
	if len(collection.Content) > 0 || value.Kind == yaml.ScalarNode {
		return
	}
	span := f.spans[collection]
	if span == nil || len(span.entries) == 0 && !hasComment(f.text[span.start:span.end]) {
		collection.Style = 0
		delete(f.spans, collection)
	}
}

// adopt copies a value for a new place. Only the spelling of its one-line scalars is sure to suit there.
func (f *File) adopt(value *yaml.Node) *yaml.Node {
	node := &yaml.Node{Kind: value.Kind, Style: value.Style, Tag: value.Tag, Value: value.Value, Alias: value.Alias}
	spelling := f.spellings[value]
	if span := f.spans[value]; span != nil && value.Kind == yaml.ScalarNode && value.Value != "" {
		spelling = f.text[span.start:span.end]
	}
	if spelling != "" && !strings.ContainsAny(spelling, "\r\n") {
		f.spellings[node] = spelling
	}
	for _, child := range value.Content {
		child = f.adopt(child)
		node.Content = append(node.Content, child)
		if node.Kind == yaml.MappingNode && !fitsInFlow(f.spellings[child]) {
			node.Style = 0
		}
	}
	return node
}

// duplicate copies a value for a place beside it, where all of its text suits.
func (f *File) duplicate(value *yaml.Node) *yaml.Node {
	node := new(*value)
	node.Content = nil
	for _, child := range value.Content {
		node.Content = append(node.Content, f.duplicate(child))
	}
	f.spans[node], f.spellings[node] = f.spans[value], f.spellings[value]
	if entry, ok := f.entries[value]; ok {
		f.entries[node] = entry
	}
	return node
}

func isKind(node *yaml.Node, kind yaml.Kind) bool {
	return node != nil && node.Kind == kind
}

// isNullNode leaves out NewText("null") and NewText("").
func isNullNode(node *yaml.Node) bool {
	return node != nil && IsAbsent(node) && node.ShortTag() == "!!null"
}

func hasItem(list *yaml.Node, index int) bool {
	return isKind(list, yaml.SequenceNode) && 0 <= index && index < len(list.Content)
}

// inBlockStyle is true of a list or mapping that has a line for each entry.
func inBlockStyle(node *yaml.Node) bool {
	return len(node.Content) > 0 && node.Style&yaml.FlowStyle == 0
}

// entriesOf gives a list's items, each alone, or a mapping's keys, each with its value.
func entriesOf(node *yaml.Node) [][]*yaml.Node {
	if node.Kind == yaml.MappingNode {
		return slices.Collect(slices.Chunk(node.Content, 2))
	}
	return slices.Collect(slices.Chunk(node.Content, 1))
}
