package judging

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
	"github.com/antedeck/antedeck/internal/printable"
)

func TestAPlainReplyIsWhatTheEncoderWrites(t *testing.T) {
	list := match.Prepare(&deck.Subject{Answers: []deck.Answer{{Name: "Monkey"}, {Name: "R&B <live>"}}})
	for _, board := range [][]string{nil, {"monky"}, {"money", "monkey", "monkey", "r&b <live>", ""}} {
		var want bytes.Buffer
		require.NoError(t, printable.NewEncoder(&want).Encode(list.Judge(board)))
		got, ok := appendPlainReply(nil, list.Judge(board))
		assert.True(t, ok)
		assert.Equal(t, want.String(), string(got))
	}
	for _, entry := range []string{`a"b`, `a\b`, "a\tb", "a\x7fb", "a\u009bb", "monkey, ape"} {
		_, ok := appendPlainReply(nil, list.Judge([]string{entry}))
		assert.False(t, ok, entry)
	}
}
