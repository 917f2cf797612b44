package judging

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
)

const goodLine = `{"card":"names","answers":["Brontë"]}` + "\n"

func testDeck() *deck.Deck {
	return &deck.Deck{
		ID: "pub",
		Subjects: []deck.Subject{{
			Card:    deck.Card{ID: "names", Prompt: "Sisters\x1b[2J", Kind: deck.People},
			Answers: []deck.Answer{{Name: "Anne Brontë"}, {Name: "Emily Brontë"}},
		}},
		Questions: []deck.Question{{Card: deck.Card{ID: "keys"}}},
	}
}

func TestBatchRepliesBeforeTheNextLineComes(t *testing.T) {
	requests, send := io.Pipe()
	replies, reply := io.Pipe()
	done := make(chan error)
	go func() { done <- Batch(requests, reply, testDeck()) }()
	reader := bufio.NewReader(replies)
	for _, exchange := range [][2]string{{goodLine, `{"score":1`}, {"?\n", `{"error":"line 2`}, {goodLine + "\n{", `{"score":1`}} {
		_, err := io.WriteString(send, exchange[0])
		require.NoError(t, err)
		got, err := reader.ReadString('\n')
		require.NoError(t, err)
		assert.Contains(t, got, exchange[1])
	}
	require.NoError(t, send.Close())
	last, err := reader.ReadString('\n')
	require.NoError(t, err)
	assert.Contains(t, last, `"line":5`)
	assert.ErrorContains(t, <-done, "2 lines could not be judged")
}

func TestBatchNamesEachFaultAndCarriesOn(t *testing.T) {
	for bad, want := range map[string]string{
		`{"card":"names"`:                   "not JSON",
		`["Anne"]`:                          "found a JSON array",
		`{"card":"names","answers":[1984]}`: "found a JSON number",
		`{"answers":[]}`:                    `\"card\" is missing`,
		`{"card":"names","answer":["x"]}`:   `\"answers\" is missing`,
		`{"card":"bar/names","answers":[]}`: "has no card",
		`{"card":"keys","answers":["88"]}`:  "numeric question",
		`{"card":"names","answers":[""` + strings.Repeat(`,""`, 2010) + `]}`: "at most 2010 entries",
		strings.Repeat("x", 2*maxLineBytes):                                  "at most 4 MB",
	} {
		var out strings.Builder
		require.Error(t, Batch(strings.NewReader(bad+"\n"+goodLine), &out, testDeck()), want)
		replies := strings.Split(out.String(), "\n")
		require.Len(t, replies, 3, want)
		assert.Contains(t, replies[0], want)
		assert.Contains(t, replies[1], `{"score":1`)
	}
}

func TestBatchKeepsTheOrderOfManyLines(t *testing.T) {
	const count = 5000
	var in, out strings.Builder
	for i := range count {
		fmt.Fprintf(&in, `{"card": "names", "answers": ["%d"]}%s`+"\n", i, strings.Repeat("]", i%1000/999))
	}
	assert.ErrorContains(t, Batch(strings.NewReader(in.String()), &out, testDeck()), "5 lines could not be judged, starting with line 1000:")
	replies := strings.Split(out.String(), "\n")
	require.Len(t, replies, count+1)
	for i, reply := range replies[:count] {
		require.Contains(t, reply, []string{fmt.Sprintf(`"input":"%d"`, i), fmt.Sprintf(`"line":%d`, i+1)}[i%1000/999])
	}
}

func TestBatchReadsInputAsItIsSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(goodLine)
	require.NoError(t, err)
	var want strings.Builder
	require.NoError(t, Batch(strings.NewReader(goodLine), &want, testDeck()))
	for _, saved := range []string{
		utf16, "\ufeff" + goodLine, strings.Replace(goodLine, "ë", "\xeb", 1),
		"\r\n" + strings.Replace(goodLine, "\n", "\r\n", 1), strings.TrimSpace(goodLine),
	} {
		var got strings.Builder
		require.NoError(t, Batch(strings.NewReader(saved), &got, testDeck()))
		assert.Equal(t, want.String(), got.String())
	}
	assert.NoError(t, Batch(strings.NewReader(`{"card":"names","answers":null}`), io.Discard, testDeck()))
	assert.ErrorIs(t, Batch(iotest.ErrReader(io.ErrClosedPipe), io.Discard, testDeck()), io.ErrClosedPipe)
}

func TestTheTableNeverShowsMorePointsThanItScores(t *testing.T) {
	var out, prompts strings.Builder
	table := Table{In: strings.NewReader("bronte\nanne bronte\nemily bronte\n/card\n"), Out: &out, Err: &prompts, Prompts: true}
	require.NoError(t, table.Run(Choice{Card: &source.All(testDeck())[0]}))
	assert.Equal(t, 2, strings.Count(out.String(), "\n  1  "))
	assert.Contains(t, out.String(), "an earlier entry has the point for Emily Brontë\nScore: 2 of 2\n")
	assert.Contains(t, prompts.String(), "2 so far> give the id")
}

func TestTextStaysTextInATerminal(t *testing.T) {
	var out strings.Builder
	require.NoError(t, Board(&out, source.All(testDeck())[0], []string{"\x1b]0;x\a", strings.Repeat("x", 9999)}, false))
	assert.NotContains(t, out.String(), "\x1b")
	assert.Less(t, out.Len(), 300)
}

func FuzzThePlainReaderAgreesWithEncodingJSON(f *testing.F) {
	for _, seed := range []string{
		strings.TrimSpace(goodLine), `{"card": "a", "answers": ["b", "", "c,d"]}`, `{"card":"a","answers":["b",]}`,
		`{"card":"a","answers":["b\"c"]}`, `{"card":"a","answers":["b"],"x":["y"]}`, `{"card":"a","answers":["b"]}x`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "?")
		if got, ok := readPlainRequest(text, nil); ok {
			var want request
			require.NoError(t, json.Unmarshal([]byte(text), &want))
			require.Equal(t, want, got)
		}
	})
}

func TestABoardIsReadWithAnyLineEnds(t *testing.T) {
	entries, err := ReadBoard(strings.NewReader("Anne\rEmily\r\n\n Charlotte \n"))
	require.NoError(t, err)
	assert.Equal(t, []string{"Anne", "Emily", "Charlotte"}, entries)
}
