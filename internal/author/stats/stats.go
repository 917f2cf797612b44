// Package stats measures a deck's balance, and how hard people found its cards.
package stats

import (
	"cmp"
	"math"
	"slices"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/author/history"
	"github.com/antedeck/antedeck/internal/library/store"
)

// DeckStats is a deck's balance, and what people's play shows of its cards.
type DeckStats struct {
	Deck      string `json:"deck"`
	Subjects  int    `json:"subjects"`
	Questions int    `json:"questions"`
	// Categories run from the largest, and the played cards from the hardest.
	Categories      []CategoryStats `json:"categories"`
	PlayedSubjects  []SubjectStats  `json:"played_subjects"`
	PlayedQuestions []QuestionStats `json:"played_questions"`
}

// CategoryStats is one category's part of a deck.
type CategoryStats struct {
	Category  string `json:"category"`
	Subjects  int    `json:"subjects"`
	Questions int    `json:"questions"`
	// Share is its part of the deck's cards, from 0 to 1.
	Share float64 `json:"share"`
}

// CardStats is what is counted for both kinds of card.
type CardStats struct {
	Card string `json:"card"`
	// Rounds counts those in which a person's board or guess was shown.
	Rounds int `json:"rounds"`
	Voided int `json:"voided"`
	// Difficulty is easy, medium or hard, or empty for a card that was only ever voided.
	Difficulty string `json:"difficulty"`

	// hardness is below 1 for an easy card and above 2 for a hard one.
	hardness float64
}

// SubjectStats is how people did on a subject.
type SubjectStats struct {
	CardStats
	Answers    int      `json:"answers"`
	Boards     int      `json:"boards"`
	MeanScore  float64  `json:"mean_score"`
	NeverFound []string `json:"never_found"`
}

// QuestionStats is how people did on a question.
type QuestionStats struct {
	CardStats
	Guesses int `json:"guesses"`
	Exact   int `json:"exact"`
	// MedianMiss is in MissUnit: years, or percent of the answer.
	MedianMiss float64 `json:"median_miss"`
	MissUnit   string  `json:"miss_unit"`
}

// Of works out a deck's figures from its cards and the library's saved games.
func Of(library *store.Library, d *deck.Deck) (DeckStats, error) {
	h, err := history.Read(library, d.ID)
	stats := DeckStats{
		Deck: d.ID, Subjects: len(d.Subjects), Questions: len(d.Questions),
		Categories: balance(d), PlayedSubjects: []SubjectStats{}, PlayedQuestions: []QuestionStats{},
	}
	for i := range d.Subjects {
		if s := subjectStats(&d.Subjects[i], h); s.Rounds+s.Voided > 0 {
			stats.PlayedSubjects = append(stats.PlayedSubjects, s)
		}
	}
	for i := range d.Questions {
		if q := questionStats(&d.Questions[i], h); q.Rounds+q.Voided > 0 {
			stats.PlayedQuestions = append(stats.PlayedQuestions, q)
		}
	}
	slices.SortStableFunc(stats.PlayedSubjects, func(a, b SubjectStats) int { return cmp.Compare(b.hardness, a.hardness) })
	slices.SortStableFunc(stats.PlayedQuestions, func(a, b QuestionStats) int { return cmp.Compare(b.hardness, a.hardness) })
	return stats, err
}

func balance(d *deck.Deck) []CategoryStats {
	categories, places := []CategoryStats{}, map[string]int{}
	seen, total := 0, len(d.Subjects)+len(d.Questions)
	for card := range d.Cards() {
		if _, known := places[card.Category]; !known {
			places[card.Category] = len(categories)
			categories = append(categories, CategoryStats{Category: card.Category})
		}
		c := &categories[places[card.Category]]
		if seen++; seen <= len(d.Subjects) {
			c.Subjects++
		} else {
			c.Questions++
		}
		c.Share = float64(c.Subjects+c.Questions) / float64(total)
	}
	slices.SortFunc(categories, func(a, b CategoryStats) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Category, b.Category))
	})
	return categories
}

func countOutings(card *deck.Card, outings []history.Outing) CardStats {
	stats := CardStats{Card: card.ID, hardness: math.Inf(-1)}
	for _, o := range outings {
		if o.Voided {
			stats.Voided++
		} else if len(o.Boards)+len(o.Guesses) > 0 {
			stats.Rounds++
		}
	}
	return stats
}

// rate sets the difficulty from a measure and the values at which it turns easy and hard.
func (c *CardStats) rate(measure, easy, hard float64) {
	switch c.hardness = 1 + (measure-easy)/(hard-easy); {
	case c.hardness < 1:
		c.Difficulty = "easy"
	case c.hardness > 2:
		c.Difficulty = "hard"
	default:
		c.Difficulty = "medium"
	}
}

func subjectStats(subject *deck.Subject, h history.History) SubjectStats {
	// Few can type more than this many answers before the time is up, however long the list.
	const mostWritten = 15
	outings := h.Of(&subject.Card)
	stats := SubjectStats{CardStats: countOutings(&subject.Card, outings), Answers: len(subject.Answers), NeverFound: []string{}}
	found, points := map[string]bool{}, 0
	for _, o := range outings {
		for _, board := range o.Boards {
			stats.Boards++
			points += board.Score
			for _, verdict := range board.Verdicts {
				found[verdict.Answer] = found[verdict.Answer] || verdict.Counts
			}
		}
	}
	if stats.Boards == 0 {
		return stats
	}
	stats.MeanScore = float64(points) / float64(stats.Boards)
	stats.rate(stats.MeanScore/float64(min(stats.Answers, mostWritten)), 0.6, 0.25)
	for _, answer := range subject.Answers {
		if !found[answer.Name] {
			stats.NeverFound = append(stats.NeverFound, answer.Name)
		}
	}
	return stats
}

func questionStats(question *deck.Question, h history.History) QuestionStats {
	outings := h.Of(&question.Card)
	stats := QuestionStats{CardStats: countOutings(&question.Card, outings), MissUnit: "percent"}
	easy, hard := 15.0, 50.0
	if question.Kind == deck.Year {
		stats.MissUnit, easy, hard = "years", 5, 25
	}
	var misses []float64
	for _, o := range outings {
		answer := o.Answer.Float64()
		for _, guess := range o.Guesses {
			miss := math.Abs(guess.Float64() - answer)
			if guess.Cmp(o.Answer) == 0 {
				stats.Exact++
			} else if question.Kind != deck.Year {
				// Any miss of an answer of 0 counts as 100%.
				miss = 100 * miss / cmp.Or(math.Abs(answer), miss)
			}
			misses = append(misses, miss)
		}
	}
	if stats.Guesses = len(misses); stats.Guesses > 0 {
		slices.Sort(misses)
		stats.MedianMiss = (misses[(len(misses)-1)/2] + misses[len(misses)/2]) / 2
		stats.rate(stats.MedianMiss, easy, hard)
	}
	return stats
}
