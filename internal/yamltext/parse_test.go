package yamltext

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARepairQuotesTheValueOfAKnownKeyAndTheWholeOfAnyOtherText(t *testing.T) {
	const text = "- riddle: Alien: how many films?\n"
	for want, schema := range map[string]Schema{
		`- riddle: "Alien: how many films?"`: {Keys: []string{"riddle"}},
		`- "riddle: Alien: how many films?"`: {},
	} {
		parsed := schema.Parse(text)
		require.Len(t, parsed.Faults, 1)
		assert.Equal(t, want, parsed.Faults[0].Repaired)
		assert.Len(t, parsed.Roots, 1)
	}
}

func TestAFaultLateInALongFileIsFoundOnItsLine(t *testing.T) {
	schema := Schema{Keys: []string{"rows", "id", "text"}, SectionKeys: []string{"rows"}, EntryKeys: []string{"id"}}
	for _, bad := range []string{"text: One: two", `text: "never closed`, "text: [a, b"} {
		var text strings.Builder
		text.WriteString("rows:\n")
		for i := range 5000 {
			line := "text: fine"
			if i == 3000 {
				line = bad
			}
			fmt.Fprintf(&text, "  - id: row%d\n    %s\n", i, line)
		}
		parsed := schema.Parse(text.String())
		require.Len(t, parsed.Faults, 1, bad)
		assert.Equal(t, 2*3000+3, parsed.Faults[0].Line, bad)
	}
}

func TestAFileWithTooManyEntriesIsRefusedBeforeParsing(t *testing.T) {
	var schema Schema
	for _, entry := range []string{"a,", "[]", "- "} {
		parsed := schema.Parse("broken: [\nlate: [" + strings.Repeat(entry, MaxSeparators))
		require.Len(t, parsed.Faults, 1)
		assert.Contains(t, parsed.Faults[0].Message, "commas and lines")
		assert.Equal(t, 2, parsed.Faults[0].Line)
	}
}
