package form

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

var plainCount = regexp.MustCompile(`^[1-9]\d{0,8}$`)

// New makes the mapping of a new card.
func (c Codec) New(form Form) *yaml.Node {
	return c.buildFields(fieldsOf[c.Section], form, 0)
}

func (c Codec) buildFields(fields []field, form Form, style yaml.Style) *yaml.Node {
	mapping := yamltext.NewMapping(style)
	for _, f := range fields {
		if node := c.build(f, form[f.key]); f.required || !IsEmpty(c.read(f, node)) {
			mapping.Add(f.key, node)
		}
	}
	return mapping.Node
}

// build takes a nil value as an empty one.
func (c Codec) build(f field, value any) *yaml.Node {
	typed, _ := value.(string)
	typed = strings.TrimSpace(typed)
	switch {
	case f.sort == flag && value == true:
		return yamltext.Bare("true")
	case f.sort == flag:
		return yamltext.Bare("false")
	case f.sort == texts || f.sort == entries:
		items, _ := value.([]any)
		return c.buildList(f, items)
	case f.sort == colors:
		byName, _ := value.(Form)
		mapping := yamltext.NewMapping(0)
		for _, category := range slices.Sorted(maps.Keys(byName)) {
			mapping.Content = append(mapping.Content, c.build(name, category), c.build(name, byName[category]))
		}
		return mapping.Node
	case f.sort == word && typed == "":
		return yamltext.Bare("null")
	case f.sort == word && plainCount.MatchString(typed):
		return yamltext.Bare(typed)
	case f.sort == number:
		return c.buildNumber(typed)
	case f.sort == asset && typed != "":
		if fromFile, err := filepath.Rel(filepath.FromSlash(c.Folder), filepath.FromSlash(typed)); err == nil {
			typed = filepath.ToSlash(fromFile)
		}
	}
	return yamltext.NewText(typed)
}

func (c Codec) buildList(f field, items []any) *yaml.Node {
	list := yamltext.NewList()
	for _, item := range items {
		list.Content = append(list.Content, c.buildItem(f, item))
	}
	if f.sort == entries && len(items) > 0 {
		list.Style = 0
	}
	return list
}

func (c Codec) buildItem(f field, item any) *yaml.Node {
	entry, isEntry := item.(Form)
	if !isEntry {
		return c.build(name, item)
	}
	mapping := c.buildFields(f.fields, entry, yaml.FlowStyle)
	if len(mapping.Content) == 2 {
		return mapping.Content[1]
	}
	return mapping
}
