package convert

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
)

// Options settle what a file leaves open. Each is the flag of the same name,
// and the zero value detects everything.
type Options struct {
	ID, Name  string
	Format    string
	Encoding  string
	Separator string
	Decimal   string
	Sheet     string
	Header    string
	Layout    string

	// A column is a number, a letter or a header's text. AnswerColumns also takes ranges.
	PromptColumn, GroupColumn  string
	CategoryColumn, NoteColumn string
	AnswerColumns              []string

	Correct       string
	ListSeparator string
	Title         string
	KeepSlashes   bool
}

// Choices gives the words that each flag with a fixed set of them takes.
func Choices() map[string][]string {
	return map[string][]string{
		"format":  {formatTable, formatList, formatJSON, formatYAML, formatGIFT},
		"decimal": {"point", "comma"},
		"layout":  {layoutRows, layoutColumns},
		"correct": {correctText, correctFromOne, correctFromZero},
	}
}

const (
	formatTable = "table"
	formatList  = "list"
	formatJSON  = "json"
	formatYAML  = "yaml"
	formatGIFT  = "gift"

	layoutRows    = "rows"
	layoutColumns = "columns"

	correctText     = "text"
	correctFromOne  = "from-1"
	correctFromZero = "from-0"

	noHeader = "none"
)

// Check finds options that no file could satisfy.
func (o Options) Check() error {
	for _, flag := range [][2]string{{"format", o.Format}, {"decimal", o.Decimal}, {"layout", o.Layout}, {"correct", o.Correct}} {
		if choices := Choices()[flag[0]]; flag[1] != "" && !slices.Contains(choices, flag[1]) {
			return fmt.Errorf("--%s cannot be %q; choose from %s", flag[0], flag[1], strings.Join(choices, ", "))
		}
	}
	if _, err := htmlindex.Get(o.Encoding); o.Encoding != "" && err != nil {
		return fmt.Errorf("--encoding %q is not known; name one such as windows-1251, shift_jis, gbk or macintosh", o.Encoding)
	}
	switch {
	case o.Header != "" && o.Header != noHeader && o.headerLine() < 1:
		return fmt.Errorf("--header takes the number of a line, or none, not %q", o.Header)
	case o.PromptColumn != "" && o.GroupColumn != "":
		return errors.New("--prompt-column and --group-column both name the column of prompts; give one")
	case strings.Contains(o.Separator, "\n"):
		return errors.New("--separator parts the cells of one line, so it cannot hold a line break")
	}
	return nil
}

// headerLine is 0 unless --header gives a line.
func (o Options) headerLine() int {
	line, _ := strconv.Atoi(o.Header)
	return line
}

func (o Options) namesColumns() bool {
	return o.PromptColumn != "" || o.GroupColumn != "" || len(o.AnswerColumns) > 0
}

var separatorNames = map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}

// separatorFor lets a flag spell out what is awkward to type.
func separatorFor(flag string) string {
	if separator, ok := separatorNames[strings.ToLower(flag)]; ok {
		return separator
	}
	return strings.ReplaceAll(flag, `\t`, "\t")
}

func (o Options) tabsPartAnswers() bool {
	return separatorFor(o.ListSeparator) == "\t"
}

func describeSeparator(separator string) string {
	for name, text := range separatorNames {
		if text == separator {
			return name + "s"
		}
	}
	return strconv.Quote(separator)
}
