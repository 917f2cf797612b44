package spelling

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var speller = New(Rules{
	Keyboard: []string{"qwertyuiop", "asdfghjkl", "zxcvbnm"},
	Sounds:   []string{"f ph", "k c ck", "s C ss", "i ee ea"},
	Families: "cks pf",
})

func TestEachKindOfEditHasItsCost(t *testing.T) {
	for _, c := range []struct {
		typed, meant string
		want         Cost
	}{
		{"lemon", "lemon", 0},
		{"lemmon", "lemon", costDoubled},
		{"lmeon", "lemon", costSwap},
		{"lemun", "lemon", costVowel},
		{"lemob", "lemon", costNearKey},
		{"lemot", "lemon", costOther},
		{"temon", "lemon", costOther + costFirstLetter},
		{"kamel", "camel", costSameSound},
		{"fone", "phone", costPairSound},
		{"relevant", "revelant", costFarSwap},
		{"малоко", "молоко", costSameSound},
		{"apollo12", "apollo13", TooFar},
		{"南京", "北京", TooFar},
	} {
		assert.Equal(t, c.want, new(Meter).Distance(speller.Read(c.typed), speller.Read(c.meant), 400), c.typed)
	}
}

func randomWord(random *rand.Rand) []byte {
	word := make([]byte, 3+random.IntN(14))
	for i := range word {
		word[i] = "aeiouphfckstn"[random.IntN(13)]
	}
	return word
}

func TestAReusedMeterAndALimitChangeNoDistance(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var reused Meter
	for range 20000 {
		typed, meant := speller.Read(string(randomWord(random))), speller.Read(string(randomWord(random)))
		if want := new(Meter).Distance(typed, meant, TooFar-1); want < TooFar {
			require.Equal(t, want, reused.Distance(typed, meant, want))
			require.Equal(t, TooFar, reused.Distance(typed, meant, want-1))
		}
	}
}

func TestTheSievePassesALostLetter(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 20000 {
		word := string(randomWord(random))
		at := random.IntN(len(word))
		typed, meant := speller.Read(word[:at]+word[at+1:]), speller.Read(word)
		sieve := speller.Outline(word[:at] + word[at+1:]).Sieve()
		passing, _ := sieve.AppendPassing(nil, []Outline{speller.Outline(word)}, 1)
		require.True(t, OneEditApart(typed, meant))
		require.Len(t, passing, 1, "%s at %d", word, at)
	}
}

func TestGramsFindTheTextThatOneIsASlipFor(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	texts := make([]string, 5000)
	for i := range texts {
		texts[i] = "thecommonstartof" + string(randomWord(random)) + string(randomWord(random)) + "andthecommonend"
	}
	grams := IndexGrams(texts)
	for place, text := range texts[:500] {
		at := random.IntN(len(text))
		require.Contains(t, grams.AppendNearest(nil, text[:at]+text[at+1:], 8), place)
	}
}
