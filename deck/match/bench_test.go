package match_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/deck/match"
)

func inventedName(random *rand.Rand) string {
	syllables := strings.Fields("an bar ca den el fi gor ha is jo kel lan mar ne o per qui ros san ta ul ven wil xa yor zen ton ia")
	var words []string
	for range 1 + random.IntN(2) {
		word := ""
		for range 2 + random.IntN(3) {
			word += syllables[random.IntN(len(syllables))]
		}
		words = append(words, strings.ToUpper(word[:1])+word[1:])
	}
	return strings.Join(words, " ")
}

func inventedCard(answers int) *deck.Subject {
	random := rand.New(rand.NewPCG(1, 0))
	subject := &deck.Subject{}
	for range answers {
		subject.Answers = append(subject.Answers, deck.Answer{Name: inventedName(random)})
	}
	return subject
}

// BenchmarkBoard judges 30 entries against 200 answers. Right entries are the
// baseline; misspelt and wrong ones are weighed against the whole list.
func BenchmarkBoard(b *testing.B) {
	subject := inventedCard(200)
	list := match.Prepare(subject)
	random := rand.New(rand.NewPCG(2, 0))
	for _, kind := range []struct {
		name  string
		entry func(answer string) string
	}{
		{"right", strings.ToLower},
		{"misspelt", func(answer string) string { return answer[:2] + answer[3:] }},
		{"wrong", func(string) string { return inventedName(random) }},
	} {
		var board []string
		for _, answer := range subject.Answers[:30] {
			board = append(board, kind.entry(answer.Name))
		}
		b.Run(kind.name, func(b *testing.B) {
			for b.Loop() {
				list.Judge(board)
			}
		})
	}
}

func BenchmarkPrepare(b *testing.B) {
	subject := inventedCard(200)
	for b.Loop() {
		match.Prepare(subject)
	}
}

func BenchmarkCollisions(b *testing.B) {
	subject := inventedCard(35)
	for b.Loop() {
		match.Collisions(subject)
	}
}

// nearlyEqualCard has the most answers that a card may, of 75 letters each.
// Any two of its texts differ in a few letters, which are drawn from alphabet.
func nearlyEqualCard(random *rand.Rand, alphabet string, differing, aliases int) *deck.Subject {
	const stem = "the international federation of amateur weather watchers of northern and southern lands"
	text := func() string {
		letters := []byte(stem)
		for i := range differing {
			letters[(4+i*7)%len(letters)] = alphabet[random.IntN(len(alphabet))]
		}
		return string(letters)
	}
	subject := &deck.Subject{}
	for range deck.MaxAnswers {
		answer := deck.Answer{Name: text()}
		for range aliases {
			answer.Aliases = append(answer.Aliases, text())
		}
		subject.Answers = append(subject.Answers, answer)
	}
	return subject
}

func millionAliasesCard(random *rand.Rand) *deck.Subject {
	subject := inventedCard(deck.MaxAnswers)
	for i := range subject.Answers {
		for range deck.MaxAnswers {
			subject.Answers[i].Aliases = append(subject.Answers[i].Aliases, inventedName(random))
		}
	}
	return subject
}

func namesakesCard(random *rand.Rand) *deck.Subject {
	subject := &deck.Subject{Card: deck.Card{Kind: deck.People}, FirstNames: true}
	for range deck.MaxAnswers {
		name := inventedName(random) + " " + inventedName(random) + " Featherstonehaugh"
		subject.Answers = append(subject.Answers, deck.Answer{Name: name})
	}
	return subject
}

// BenchmarkWorstCard prepares a card that is made to be slow, and judges the
// fullest board against it. Every entry is misspelt.
func BenchmarkWorstCard(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 0))
	slip := func(text string) string {
		at := random.IntN(len(text))
		return text[:at] + text[at+1:]
	}
	thrice := func(text string) string { return slip(slip(slip(text))) }
	joined := func(text string) string { return strings.Repeat(slip(text)+" and ", 9) }
	surname := func(string) string { return slip(slip("featherstonehaugh")) }
	for _, worst := range []struct {
		name    string
		subject *deck.Subject
		entry   func(answer string) string
	}{
		{"nearly equal", nearlyEqualCard(random, "bcdfgklmnprstv", 6, 10), slip},
		{"three slips", nearlyEqualCard(random, "bcdfgklmnprstv", 6, 10), thrice},
		{"two letters", nearlyEqualCard(random, "ae", 60, 10), slip},
		{"a whole file of aliases", nearlyEqualCard(random, "bcdfgklmnprstv", 6, 170), slip},
		{"a million aliases", millionAliasesCard(random), slip},
		{"joined by and", inventedCard(deck.MaxAnswers), joined},
		{"one surname", namesakesCard(random), surname},
	} {
		board := make([]string, match.MaxEntries)
		for i := range board {
			board[i] = worst.entry(worst.subject.Answers[i%deck.MaxAnswers].Name)
		}
		b.Run(worst.name, func(b *testing.B) {
			score := 0
			for b.Loop() {
				score = match.Prepare(worst.subject).Judge(board).Score
			}
			b.ReportMetric(float64(score), "points")
		})
	}
}
