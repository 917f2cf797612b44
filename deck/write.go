package deck

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"gopkg.in/yaml.v3"

	"github.com/antedeck/antedeck/internal/printable"
)

// Write writes a deck as one YAML file that Parse reads back to the same deck.
func Write(w io.Writer, d *Deck) error {
	var out blockWriter
	fmt.Fprintf(&out.text, "format: %d\ndeck:\n", Format)
	out.block(headerNode(d), "  ", "  ")
	for i := range d.Subjects {
		out.card("subjects", i, subjectNode(&d.Subjects[i], d.Name).Node)
	}
	for i := range d.Questions {
		out.card("questions", i, questionNode(&d.Questions[i], d.Name).Node)
	}
	if out.err != nil {
		return out.err
	}
	_, err := w.Write(printable.Escape(out.text.Bytes()))
	return err
}

// blockWriter encodes a card at a time, because yaml.v3 writes no blank lines.
type blockWriter struct {
	text bytes.Buffer
	err  error
}

func (b *blockWriter) card(key string, index int, node *yaml.Node) {
	b.text.WriteByte('\n')
	if index == 0 {
		b.text.WriteString(key + ":\n")
	}
	b.block(node, "  - ", "    ")
}

func (b *blockWriter) block(node *yaml.Node, firstIndent, laterIndent string) {
	var encoded bytes.Buffer
	encoder := yaml.NewEncoder(&encoded)
	encoder.SetIndent(2)
	b.err = errors.Join(b.err, encoder.Encode(node), encoder.Close())
	indent := firstIndent
	for line := range bytes.Lines(encoded.Bytes()) {
		b.text.WriteString(indent)
		b.text.Write(line)
		indent = laterIndent
	}
}

// WriteJSON writes a deck with the keys of the YAML form. Every answer is an
// object, and a question's answer is a string.
func WriteJSON(w io.Writer, d *Deck) error {
	type header struct {
		ID       string   `json:"id"`
		Name     string   `json:"name"`
		Language string   `json:"language,omitempty"`
		License  string   `json:"license,omitempty"`
		Authors  []string `json:"authors,omitempty"`
		Look     *Look    `json:"look,omitempty"`
	}
	return printable.JSON(w, struct {
		Format    int        `json:"format"`
		Deck      header     `json:"deck"`
		Subjects  []Subject  `json:"subjects"`
		Questions []Question `json:"questions"`
	}{
		Format, header{d.ID, d.Name, d.Language, d.License, d.Authors, d.Look},
		append([]Subject{}, d.Subjects...), append([]Question{}, d.Questions...),
	})
}
