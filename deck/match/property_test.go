package match_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

// pieces are few and awkward, so that random names often come near one another.
var pieces = strings.Fields(`the The a A of and & St saint Jr. Sr van de King Sir II iii X Xi V v one Two twenty second
	hundred 1 2 11 1st 1.5 - + # ! $ ' . , ( ) John Jon Smith Smyth Lake lakes Alien aliens Mc mac Nidorino Nidorina
	Müller é Å ß İ Ёж Σ 山 東京 ピカ 한 🙂 ÷ n S part no , ; der und zwanzig hundert el y l' d' Ier May 000 WWII US (or Tom)` +
	" \u200b \u0301 \xff \x00")

func randomText(random *rand.Rand) string {
	var text strings.Builder
	for range 1 + random.IntN(4) {
		text.WriteString(pieces[random.IntN(len(pieces))] + []string{" ", " ", " ", ""}[random.IntN(4)])
	}
	return strings.TrimSpace(text.String())
}

// randomCard gives a card that check accepts.
func randomCard(random *rand.Rand) *deck.Subject {
	subject := &deck.Subject{}
	subject.Kind = []deck.Kind{deck.Things, deck.People}[random.IntN(2)]
	subject.Language = []string{"", "en", "de", "es", "fr", "nl"}[random.IntN(6)]
	subject.FirstNames = random.IntN(4) == 0
	subject.OptionalWords = []string{pieces[random.IntN(len(pieces))]}
	for range 14 {
		grown := *subject
		switch random.IntN(6) {
		case 0:
			grown.Reject = append(grown.Reject, deck.Reject{Name: randomText(random)})
		case 1:
			grown.Answers = append(grown.Answers, deck.Answer{Name: randomText(random), Aliases: []string{randomText(random)}})
		default:
			grown.Answers = append(grown.Answers, deck.Answer{Name: randomText(random), Exact: random.IntN(8) == 0})
		}
		if len(match.Collisions(&grown)) == 0 {
			*subject = grown
		}
	}
	return subject
}

// randomBoard has noise, answers, pieces of answers and answers with a letter lost.
func randomBoard(random *rand.Rand, subject *deck.Subject) []string {
	var board []string
	for _, answer := range subject.Answers {
		words, at := strings.Split(answer.Name, " "), random.IntN(len(answer.Name))
		choices := []string{randomText(random), answer.Name, words[len(words)-1], answer.Name[:at] + answer.Name[at+1:]}
		board = append(board, choices[random.IntN(4)], choices[random.IntN(4)])
	}
	return board
}

func forRandomCards(check func(*rand.Rand, *deck.Subject, *match.List)) {
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 0))
		subject := randomCard(random)
		check(random, subject, match.Prepare(subject))
	}
}

func TestEveryTextOfACardMatchesItself(t *testing.T) {
	forRandomCards(func(_ *rand.Rand, subject *deck.Subject, list *match.List) {
		var names []string
		for _, answer := range subject.Answers {
			names = append(names, answer.Name)
			for _, text := range append([]string{answer.Name}, answer.Aliases...) {
				verdict := list.Judge([]string{text}).Verdicts[0]
				require.True(t, verdict.Counts && verdict.Answer == answer.Name && !verdict.Close, "%+v on %+v", verdict, subject)
			}
		}
		require.Equal(t, len(names), list.Judge(names).Score)
		for _, reject := range subject.Reject {
			require.Equal(t, match.Rejected, list.Judge([]string{reject.Name}).Verdicts[0].Kind, "%q on %+v", reject.Name, subject)
		}
	})
}

func TestOrderAndRepeatsNeverChangeAScore(t *testing.T) {
	forRandomCards(func(random *rand.Rand, subject *deck.Subject, list *match.List) {
		board := randomBoard(random, subject)
		result := list.Judge(board)
		scored := map[string]bool{}
		for _, verdict := range result.Verdicts {
			require.NotEmpty(t, verdict.Why)
			for _, call := range verdict.Calls() {
				require.False(t, call.Counts && scored[call.Answer], "%q scored twice", call.Answer)
				scored[call.Answer] = scored[call.Answer] || call.Counts
			}
		}
		board = slices.Repeat(board, 2)
		random.Shuffle(len(board), func(i, j int) { board[i], board[j] = board[j], board[i] })
		require.Equal(t, result.Score, list.Judge(board).Score, "%q on %+v", board, subject)
		require.LessOrEqual(t, list.Judge(board[:len(board)/3]).Score, result.Score)
	})
}

func TestAListIsSafeToShare(t *testing.T) {
	list := match.Prepare(card(presidents))
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for range 50 {
				assert.Equal(t, 3, list.Judge([]string{"rosevelt", "bush", "lincon", "nixon"}).Score)
			}
		})
	}
	group.Wait()
}

func FuzzJudge(f *testing.F) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		f.Add(randomText(random), randomText(random), randomText(random), random.IntN(2) == 0)
	}
	f.Fuzz(func(t *testing.T, name, other, entry string, people bool) {
		subject := &deck.Subject{Answers: []deck.Answer{{Name: name}, {Name: other}}, OptionalWords: []string{other}}
		if people {
			subject.Kind = deck.People
		}
		verdicts := match.Prepare(subject).Judge([]string{name, entry, match.Fold(entry), name + entry}).Verdicts
		if len(match.Collisions(subject)) == 0 && len(name) <= match.MaxEntryRunes {
			require.Equal(t, name, verdicts[0].Answer)
		}
	})
}
