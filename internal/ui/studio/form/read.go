package form

import (
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

// Codec converts between the forms and the YAML of one section of one file.
type Codec struct {
	Section Section
	// Language is the deck's, in which a form has its numbers.
	Language string
	// Folder is the file's, from the deck's folder, with slashes. A form's paths start at the deck's folder.
	Folder string
}

// Read gives the form of a mapping, which may be nil.
func (c Codec) Read(mapping *yaml.Node) Form {
	return c.readFields(fieldsOf[c.Section], mapping)
}

func (c Codec) readFields(fields []field, mapping *yaml.Node) Form {
	form := Form{}
	for _, f := range fields {
		form[f.key] = c.read(f, f.nodeIn(mapping))
	}
	return form
}

func (c Codec) read(f field, node *yaml.Node) any {
	written := textOf(node)
	// A name or a prompt is read as typed, even if YAML takes it for no value.
	isAlwaysText := f.required && f.sort == text
	if node == nil || yamltext.IsAbsent(node) && node.ShortTag() == "!!null" && !isAlwaysText {
		node, written = &yaml.Node{}, ""
	}
	switch f.sort {
	case word:
		return strings.ToLower(written)
	case number:
		return c.showNumber(written)
	case flag:
		return slices.Contains([]string{"true", "yes", "on"}, strings.ToLower(written))
	case asset:
		if written != "" {
			return path.Join(c.Folder, strings.ReplaceAll(written, `\`, "/"))
		}
	case texts, entries:
		return c.readItems(f, node)
	case colors:
		byName := Form{}
		for pair := range slices.Chunk(node.Content, 2) {
			byName[textOf(pair[0])] = textOf(pair[len(pair)-1])
		}
		return byName
	}
	return written
}

func (c Codec) readItems(f field, list *yaml.Node) []any {
	items := list.Content
	if list.Kind == yaml.ScalarNode {
		items = []*yaml.Node{list}
	}
	values := make([]any, len(items))
	for i, item := range items {
		switch {
		case f.sort == texts:
			values[i] = textOf(item)
		case item.Kind == yaml.MappingNode:
			values[i] = c.readFields(f.fields, item)
		default:
			entry := c.readFields(f.fields, nil)
			entry[name.key] = textOf(item)
			values[i] = entry
		}
	}
	return values
}

func textOf(node *yaml.Node) string {
	if node == nil {
		return ""
	}
	return strings.TrimSpace(node.Value)
}

// Tidy gives the values as they would be read back once written, and refuses any that is not the section's.
func (c Codec) Tidy(form Form) (Form, error) {
	if !fitsFields(fieldsOf[c.Section], form) {
		return nil, fmt.Errorf("these are not the fields of %q; reload the page", c.Section)
	}
	tidy := Form{}
	for key, value := range form {
		f := c.Section.field(key)
		tidy[key] = c.read(f, c.build(f, value))
	}
	return tidy, nil
}

func fitsFields(fields []field, value any) bool {
	form, isForm := value.(Form)
	for key, value := range form {
		if !slices.ContainsFunc(fields, func(f field) bool { return f.key == key && f.fits(value) }) {
			return false
		}
	}
	return isForm
}

func (f field) fits(value any) bool {
	switch value := value.(type) {
	case bool:
		return f.sort == flag
	case string:
		return slices.Contains([]sort{text, word, number, asset}, f.sort)
	case []any:
		misfits := func(item any) bool {
			return f.sort == texts && !name.fits(item) || f.sort == entries && !fitsFields(f.fields, item)
		}
		return (f.sort == texts || f.sort == entries) && !slices.ContainsFunc(value, misfits)
	case Form:
		for _, color := range value {
			if !name.fits(color) {
				return false
			}
		}
		return f.sort == colors
	}
	return false
}

// Same compares two tidy values.
func Same(a, b any) bool {
	return reflect.DeepEqual(a, b)
}

// IsEmpty reports whether a tidy value is what a missing key reads as.
func IsEmpty(value any) bool {
	return value == "" || value == false || Same(value, []any{}) || Same(value, Form{})
}
