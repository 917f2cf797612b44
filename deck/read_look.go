package deck

import (
	"fmt"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/yamltext"
)

var (
	hexColor    = regexp.MustCompile(`^#(?:[[:xdigit:]]{3}){1,2}$`)
	notRelative = regexp.MustCompile(`^(?:[/~]|[A-Za-z][A-Za-z0-9+.-]*:)`)
)

func (r *reader) look(node *yaml.Node) *Look {
	if yamltext.IsAbsent(node) {
		return nil
	}
	var look Look
	for _, f := range r.fields(node, lookShape) {
		switch f.key {
		case "color":
			look.Color = r.color(f.value)
		case "categories":
			look.Categories = r.categoryColors(f.value)
		case "logo":
			look.Logo = r.asset(f)
		case "cover":
			look.Cover = r.asset(f)
		case "font":
			look.Font = r.asset(f)
		}
	}
	return &look
}

// color gives six lower-case digits, also for a colour that was written with three.
func (r *reader) color(node *yaml.Node) string {
	before := len(r.problems)
	text := strings.ToLower(r.optionalText(field{"color", node}))
	switch {
	case len(r.problems) > before, text == "":
		return ""
	case !hexColor.MatchString(text):
		r.errorOn(node, ruleStructure, code(text)+" is no colour; write `#` and six hex digits, such as `\"#8a1538\"`")
		return ""
	case len(text) == len("#rgb"):
		return string([]byte{'#', text[1], text[1], text[2], text[2], text[3], text[3]})
	}
	return text
}

func (r *reader) categoryColors(node *yaml.Node) map[string]string {
	if yamltext.IsAbsent(node) {
		return nil
	}
	if node.Kind != yaml.MappingNode {
		r.errorOn(node, ruleStructure, "`categories` gives each a colour; write it like `{Water: \"#1d4e89\"}`")
		return nil
	}
	colors, seen := map[string]string{}, map[string]bool{}
	for i := 0; i < len(node.Content); i += 2 {
		category := r.requiredText(node.Content[i], "a category", MaxAnswerRunes)
		if seen[strings.ToLower(category)] {
			r.errorOn(node.Content[i], ruleDuplicateKey, code(category)+" is given twice; keep one")
		}
		seen[strings.ToLower(category)] = true
		if color := r.color(node.Content[i+1]); color != "" {
			colors[category] = color
		}
	}
	return colors
}

// asset reads a path. It is for Load to find the file.
func (r *reader) asset(f field) *Asset {
	path := strings.ReplaceAll(r.optionalText(f), `\`, "/")
	if path == "" {
		return nil
	}
	if notRelative.MatchString(path) {
		r.errorOn(f.value, ruleFile, outsideFolder(path))
		return nil
	}
	return &Asset{Path: path, Pos: r.pos(f.value)}
}

func outsideFolder(path string) string {
	return fmt.Sprintf("%s is outside the deck's folder; copy it there, and give its path from this file", code(path))
}
