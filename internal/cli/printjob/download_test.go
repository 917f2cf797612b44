package printjob

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/library/source"
)

const smallDeck = `
deck: {id: small, name: Small}
subjects:
  - {id: suits, category: Games, prompt: Suits in a pack of cards, answers: [Hearts, Spades, Clubs, Diamonds]}
`

func parsed(t *testing.T, text string) *deck.Deck {
	t.Helper()
	d, problems := deck.Parse("small.yaml", []byte("format: 1\n"+text))
	require.Empty(t, problems)
	return d
}

func TestADownloadIsOnePDFAndTouchesNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, download := range map[string]Download{
		"small.pdf":         {Flags: Flags{Answers: "booklet"}},
		"small-shop.pdf":    {Flags: Flags{Format: "shop"}},
		"small-booklet.pdf": {Booklet: true},
		"small-box.pdf":     {Flags: Flags{Format: "box", Answers: "booklet"}},
		"small-kit.pdf":     {Flags: Flags{Kit: true}},
	} {
		var file bytes.Buffer
		receipt, err := download.Write(&file, parsed(t, smallDeck))
		require.NoError(t, err)
		assert.Equal(t, name, receipt.Name)
		assert.Contains(t, receipt.Lines[0], "Wrote "+name)
		assert.Equal(t, 1, bytes.Count(file.Bytes(), []byte("%PDF-")), name)
	}
	left, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestADownloadOfAnUnprintableCardWritesNothing(t *testing.T) {
	d := parsed(t, smallDeck)
	d.Subjects[0].Prompt += " 🂡"
	var file bytes.Buffer
	_, err := Download{}.Write(&file, d)
	var invalid *source.InvalidError
	require.ErrorAs(t, err, &invalid)
	assert.Zero(t, file.Len())
}

func TestAReceiptNamesNoFlagAndWarnsOfANameThatIsLeftOff(t *testing.T) {
	d := parsed(t, strings.Replace(smallDeck, "name: Small", `name: Small 🎂, look: {color: "#204060"}`, 1))
	receipt, err := Download{Flags: Flags{Duplex: "manual"}}.Write(new(bytes.Buffer), d)
	require.NoError(t, err)
	said := strings.Join(receipt.Lines, "\n")
	assert.Contains(t, said, "without the deck's name, as '🎂'")
	assert.Contains(t, said, "Then print the backs, page 2")
	assert.Contains(t, said, "use the sleeve")
	assert.NotRegexp(t, `--|'antedeck`, said)
}

func TestASlowDownloadPutsNoProgressInItsReceipt(t *testing.T) {
	assert.Nil(t, outputs{forPage: true}.showProgress("Drawing", "pages"))
	assert.NotNil(t, outputs{}.showProgress("Drawing", "pages"))
}
