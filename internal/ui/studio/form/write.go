package form

import (
	"maps"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

// Write gives a mapping of file the tidy values, and touches nothing that already has its value.
func (c Codec) Write(file *yamltext.File, mapping *yaml.Node, values Form) {
	c.writeFields(file, fieldsOf[c.Section], mapping, values)
}

func (c Codec) writeFields(file *yamltext.File, fields []field, mapping *yaml.Node, values Form) {
	var earlier []string
	for _, f := range fields {
		value, isGiven := values[f.key]
		switch {
		case !isGiven || Same(value, c.read(f, f.nodeIn(mapping))):
		case f.within != "":
			c.writeWithin(file, f, mapping, value, earlier)
		default:
			c.write(file, f, mapping, value, earlier)
		}
		earlier = append(earlier, f.key)
	}
}

func (c Codec) writeWithin(file *yamltext.File, f field, mapping *yaml.Node, value any, earlier []string) {
	inner := valueOf(mapping, f.within)
	if yamltext.IsAbsent(inner) {
		made := yamltext.NewMapping(0)
		made.Add(f.key, c.build(f, value))
		file.Set(mapping, f.within, made.Node)
		return
	}
	c.write(file, f, inner, value, earlier)
	if len(inner.Content) == 0 {
		file.Delete(mapping, f.within)
	}
}

func (c Codec) write(file *yamltext.File, f field, mapping *yaml.Node, value any, earlier []string) {
	old := valueOf(mapping, f.key)
	hasItems := old != nil && len(old.Content) > 0
	switch {
	case IsEmpty(value) && !f.required && !hasComment(mapping, f.key):
		file.Delete(mapping, f.key)
	case hasItems && (f.sort == texts || f.sort == entries):
		c.writeItems(file, f, old, value.([]any))
	case hasItems && f.sort == colors:
		c.writeColors(file, f, old, value.(Form))
	default:
		file.Set(mapping, f.key, c.build(f, value), earlier...)
	}
}

// hasComment keeps a field that is emptied, perhaps only to be typed again, from taking its comment with it.
func hasComment(mapping *yaml.Node, key string) bool {
	at := yamltext.KeyIndex(mapping, key)
	isCommented := func(node *yaml.Node) bool { return node.HeadComment+node.LineComment != "" }
	return at >= 0 && slices.ContainsFunc(mapping.Content[at:at+2], isCommented)
}

func (c Codec) writeColors(file *yamltext.File, f field, mapping *yaml.Node, wanted Form) {
	old := c.read(f, mapping).(Form)
	for category := range old {
		if wanted[category] == nil {
			file.Delete(mapping, category)
		}
	}
	for _, category := range slices.Sorted(maps.Keys(wanted)) {
		if wanted[category] != old[category] {
			file.Set(mapping, category, c.build(name, wanted[category]))
		}
	}
}

// writeItems removes, moves, edits and inserts single items, so that each keeps its comments.
func (c Codec) writeItems(file *yamltext.File, f field, list *yaml.Node, wanted []any) {
	nodes := slices.Clone(list.Content)
	origins := originsOf(c.readItems(f, list), wanted)
	for i := len(nodes) - 1; i >= 0; i-- {
		if !slices.Contains(origins, i) {
			file.Remove(list, i)
		}
	}
	for i, item := range wanted {
		if origins[i] < 0 {
			file.Insert(list, i, c.buildItem(f, item))
			continue
		}
		node := nodes[origins[i]]
		file.Move(list, slices.Index(list.Content, node), i)
		c.writeItem(file, f, node, item)
	}
}

func (c Codec) writeItem(file *yamltext.File, f field, node *yaml.Node, item any) {
	if Same(item, c.readItems(f, yamltext.NewList(node))[0]) {
		return
	}
	built := c.buildItem(f, item)
	isOneLine := node.Kind != yaml.MappingNode || node.Style&yaml.FlowStyle != 0
	if isOneLine && node.Kind != built.Kind || node.Kind == yaml.ScalarNode {
		file.Replace(node, built)
		return
	}
	c.writeFields(file, f.fields, node, item.(Form))
}
