// Package locale holds what players and hosts read, in each language that the product speaks.
//
// A package keeps its own catalog: a file for each language, messages/en.yaml and so on.
//
//	pot: "{1} takes the pot"
//	chips: {one: "{1} chip", other: "{1} chips"}
//
// {1}, {2} stand for the arguments, and whole numbers among them are written as
// the language writes them. A message with plural forms counts its first argument.
package locale

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
	"gopkg.in/yaml.v3"
)

// Languages are those that every catalog has. The first stands in for any other.
var Languages = []string{"en", "de", "es", "fr"}

// Match gives the one of Languages for a tag such as de-AT.
func Match(tag string) string {
	base, _ := language.Make(tag).Base()
	if slices.Contains(Languages, base.String()) {
		return base.String()
	}
	return Languages[0]
}

// Catalog is one package's messages. A language is read when it is first used.
type Catalog struct {
	printers map[string]func() *Printer
}

// NewCatalog takes embedded files with a folder named messages.
func NewCatalog(files fs.FS) *Catalog {
	c := &Catalog{printers: map[string]func() *Printer{}}
	for _, name := range Languages {
		c.printers[name] = sync.OnceValue(func() *Printer {
			printer, err := newPrinter(files, name)
			if err != nil {
				// The files are built in, and localetest reads them all.
				panic(fmt.Sprintf("messages/%s.yaml: %v", name, err))
			}
			return printer
		})
	}
	return c
}

// In gives the messages for a language tag, which may be empty or unknown.
func (c *Catalog) In(tag string) *Printer {
	return c.printers[Match(tag)]()
}

// Printer writes one language's messages. It is safe for concurrent use.
type Printer struct {
	// Language is one of Languages.
	Language string `json:"language"`
	// Messages is what a page needs, as JSON, to write them itself.
	Messages map[string]Forms `json:"messages"`

	printer *message.Printer
}

// Text writes a message.
func (p *Printer) Text(key string, arguments ...any) string {
	return p.printer.Sprintf(message.Key(key, key), arguments...)
}

// Forms holds a message's text by plural category. One that does not count has only "other".
type Forms map[string]string

// UnmarshalYAML reads a text, or a mapping of forms.
func (f *Forms) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*f = Forms{"other": node.Value}
		return nil
	}
	return node.Decode((*map[string]string)(f))
}

func newPrinter(files fs.FS, name string) (*Printer, error) {
	data, err := fs.ReadFile(files, "messages/"+name+".yaml")
	if err != nil {
		return nil, err
	}
	p := &Printer{Language: name}
	if err := yaml.Unmarshal(data, &p.Messages); err != nil {
		return nil, err
	}
	tag, builder := language.Make(name), catalog.NewBuilder()
	for key, forms := range p.Messages {
		if err := builder.Set(tag, key, forms.compile()); err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
	}
	p.printer = message.NewPrinter(tag, message.Catalog(builder))
	return p, nil
}

func (f Forms) compile() catalog.Message {
	if len(f) == 1 {
		return catalog.String(asFormat(f["other"]))
	}
	var cases []any
	for _, category := range []string{"zero", "one", "two", "few", "many", "other"} {
		if text, given := f[category]; given {
			cases = append(cases, category, asFormat(text))
		}
	}
	return plural.Selectf(1, "", cases...)
}

// Placeholder matches {1}.
var Placeholder = regexp.MustCompile(`\{(\d)\}`)

func asFormat(text string) string {
	return Placeholder.ReplaceAllString(strings.ReplaceAll(text, "%", "%%"), "%[$1]v")
}
