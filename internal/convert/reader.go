package convert

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/convert/pattern"
	"github.com/antedeck/antedeck/internal/convert/sheet"
)

const maxLines = 1_000_000

// reader gathers what a file holds, whatever its format.
type reader struct {
	options         Options
	stem, extension string

	// separator parts the cells of a text table.
	separator string
	// structured is for JSON, YAML and GIFT, where numbers seldom follow a locale.
	structured bool
	// keysFromOne says that the file marks correct options by position.
	keysFromOne bool

	header  deck.Deck
	entries []entry
	notes   []string
	skipped []Skip
}

func (r *reader) note(format string, values ...any) {
	if text := fmt.Sprintf(format, values...); !slices.Contains(r.notes, text) {
		r.notes = append(r.notes, text)
	}
}

func (r *reader) skip(at Place, reason, text string) {
	r.skipped = append(r.skipped, Skip{at, reason, excerpt(text)})
}

// Formats that people try, by their first bytes.
var unreadable = [][2]string{
	{"\xD0\xCF\x11\xE0", "it is an old .xls workbook or has a password; save it as .xlsx with no password, or as CSV"},
	{"%PDF", "it is a PDF; copy its text into a plain text file"},
	{`{\rtf`, "it is rich text; save it as plain text"},
	{"\x1f\x8b", "it is compressed; unpack it first"},
}

func (r *reader) read(data []byte) error {
	for _, known := range unreadable {
		if bytes.HasPrefix(data, []byte(known[0])) {
			return errors.New(known[1])
		}
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		sheets, err := sheet.ReadXLSX(data)
		if err != nil {
			return err
		}
		return r.readWorkbook(sheets)
	}
	text, err := r.decode(data)
	if err != nil {
		return err
	}
	return r.readText(r.withoutFence(text))
}

func (r *reader) decode(data []byte) (string, error) {
	if encoding, err := htmlindex.Get(r.options.Encoding); err == nil {
		if data, err = encoding.NewDecoder().Bytes(data); err != nil || bytes.ContainsRune(data, utf8.RuneError) {
			return "", fmt.Errorf("it is not in %s; try another --encoding", r.options.Encoding)
		}
	}
	text, err := deck.DecodeText(data)
	switch {
	case err != nil:
		return "", fmt.Errorf("%w, or name its encoding with --encoding", err)
	case !utf8.Valid(data) && bytes.IndexByte(data, 0) < 0:
		r.note("It is not UTF-8, so it was read as Windows-1252 (--encoding names another).")
	}
	return text, nil
}

var (
	fenceLine = pattern.New("(?m)^```\\w* *$")
	markup    = pattern.New(`(?i)^<(?:\?xml|!doctype|html|table|quiz)`)
	jsonStart = pattern.New(`^(?://.*\s*)*(?:\{\s*["}]|\[\s*(?:[{\["]|\]\s*$))`)
	// "#Q question" over "^ answer" would pass for a list under a heading.
	openTriviaQA = pattern.New(`(?m)^#Q .*\n(?:.*\n){0,5}\^ `)
	// A key at the start of a line, and a list or more keys below it.
	yamlKey = pattern.New(`(?m)^(?:AUTHOR: |format: *\d|deck: *(?:\{|$)|\S.*\?["']?: *(?:\n *- |\[)|\s*- (?:question|prompt): )`)
)

// withoutFence blanks the code fence of text copied from a chat, keeping line numbers.
func (r *reader) withoutFence(text string) string {
	if r.extension != "md" && !strings.HasPrefix(strings.TrimSpace(text), "```") {
		return text
	}
	return fenceLine.ReplaceAllString(text, "")
}

func (r *reader) readText(text string) error {
	start := strings.TrimSpace(text)
	switch {
	case start == "":
		return errors.New("it is empty")
	case strings.Count(start, "\n") >= maxLines:
		return errors.New("it has more than a million lines; split it into smaller files")
	case markup.MatchString(start) && r.options.Format == "":
		return errors.New("it is a web page or XML; download the data itself, as CSV, xlsx, JSON or GIFT")
	case r.options.Format == "" && openTriviaQA.MatchString(start[:min(len(start), sampleBytes)]):
		return errors.New("it is in OpenTriviaQA's #Q format, which is not read; put the questions and answers in two columns of a CSV")
	}
	switch r.formatOf(start[:min(len(start), sampleBytes)]) {
	case formatJSON:
		return r.readJSON(text)
	case formatYAML:
		return r.readYAML(text)
	case formatGIFT:
		r.readGIFT(text)
		return nil
	case formatList:
		return r.readList(listLines(text), Place{}, r.stem)
	}
	return r.readDelimited(text)
}

// formatOf gives "" for text that is a table or a list.
func (r *reader) formatOf(start string) string {
	switch {
	case r.options.Format != "":
		return r.options.Format
	case r.options.Separator != "":
		return formatTable
	case r.extension == "json", r.extension == "jsonl", jsonStart.MatchString(start):
		return formatJSON
	case r.extension == "csv", r.extension == "tsv":
		return ""
	case r.extension == "yaml", r.extension == "yml", yamlKey.MatchString(start):
		return formatYAML
	case r.extension == "gift", giftAnswers.MatchString(start):
		return formatGIFT
	}
	return ""
}
