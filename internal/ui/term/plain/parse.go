package plain

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/game/story"
	"github.com/antedeck/antedeck/internal/ui/term/sight"
	"github.com/antedeck/antedeck/play"
)

// pick finds a name from the whole of it, its number in the list, or a start that only it has.
func pick(text string, names []string) (string, error) {
	var fits []string
	for _, name := range names {
		if strings.EqualFold(name, text) {
			return name, nil
		}
		if text != "" && strings.HasPrefix(strings.ToLower(name), strings.ToLower(text)) {
			fits = append(fits, name)
		}
	}
	if n, err := strconv.Atoi(text); err == nil && 1 <= n && n <= len(names) {
		return names[n-1], nil
	}
	if len(fits) == 1 {
		return fits[0], nil
	}
	if len(fits) == 0 {
		fits = names
	}
	return "", fmt.Errorf("type %s", sight.Either(fits))
}

func isPass(line string) bool {
	return slices.Contains([]string{"pass", "skip", "none", "no", "-"}, strings.ToLower(line))
}

func players(action story.Action) []string {
	names := make([]string, len(action.Choices))
	for i, choice := range action.Choices {
		names[i] = choice.Player
	}
	return names
}

func betChoices(s *sight.Sight) string {
	var choices []string
	for _, bet := range s.Bets() {
		if sizes := bet.Choices; sizes != nil && sizes[0].Cost != sizes[0].Amount {
			bet.Label += fmt.Sprintf(" (costs %d or more)", sizes[0].Cost)
		}
		choices = append(choices, bet.Label)
	}
	return sight.Either(choices)
}

// parseBet reads "call", "c", "bet 5", "b5", "raise to 9", "9" or "all in".
func parseBet(line string, s *sight.Sight) (play.Move, error) {
	line = strings.ToLower(line)
	digits := strings.IndexFunc(line, func(r rune) bool { return unicode.IsDigit(r) || r == '-' })
	if strings.HasPrefix(line, "all") || digits < 0 {
		digits = len(line)
	}
	word, amount := strings.TrimSuffix(strings.TrimSpace(line[:digits]), " to"), line[digits:]
	if slices.Contains([]string{"all", "all in", "all-in", "allin"}, word) {
		return allIn(&s.View), nil
	}
	for _, bet := range s.Bets() {
		option, _ := s.Option(bet.Do)
		sized := bet.Choices != nil
		named := word != "" && strings.HasPrefix(string(option.Do), word)
		switch {
		case sized && (named || word == "" && amount != ""):
			return sizedBet(option, bet.Label, amount)
		case named && (amount == "" || amount == strconv.Itoa(option.Min)):
			return play.Move{Do: option.Do}, nil
		}
	}
	if s.Bet > 0 {
		return play.Move{}, fmt.Errorf("there is a bet of %d to answer; type %s", s.Bet, betChoices(s))
	}
	return play.Move{}, fmt.Errorf("nobody has bet; type %s", betChoices(s))
}

func sizedBet(option play.Option, label, amount string) (play.Move, error) {
	n, err := strconv.Atoi(amount)
	if err != nil || n < option.Min || n > option.Max {
		return play.Move{}, fmt.Errorf(`you may %s; give a whole number, as in "%s %d"`, label, option.Do, option.Min)
	}
	return play.Move{Do: option.Do, Amount: n}, nil
}

func allIn(v *play.View) play.Move {
	for _, do := range []play.Action{play.Bet, play.Raise} {
		if option, legal := v.Option(do); legal {
			return play.Move{Do: do, Amount: option.Max}
		}
	}
	return play.Move{Do: play.Call}
}

// parseSlots reads "b", "b d", "bd", "b, d" or the guesses themselves. One slot takes both tokens.
func parseSlots(line string, s *sight.Sight) ([]string, error) {
	line = strings.ToLower(line)
	if id, found := findSlot(line, s); found {
		return []string{id, id}, nil
	}
	for i := range line {
		first, second := strings.TrimRight(line[:i], " ,;&+"), strings.TrimPrefix(line[i:], "and ")
		if parted := len(first) < i || len(line) == 2 && unicode.IsLetter(rune(line[0])); !parted {
			continue
		}
		a, foundFirst := findSlot(first, s)
		if b, foundSecond := findSlot(second, s); foundFirst && foundSecond {
			return []string{a, b}, nil
		}
	}
	return nil, errors.New("type a slot's letter for both tokens, two letters to split them, or pass")
}

func findSlot(text string, s *sight.Sight) (id string, found bool) {
	guess, err := story.Question(&s.View).ReadGuess(text)
	for i, letter := range sight.Letters(s.Story.Mat) {
		slot := s.Story.Mat[i]
		value, notANumber := deck.ParseNumber(slot.ID)
		isNamed := text == letter || strings.EqualFold(text, slot.Label) || text == slot.ID && notANumber != nil
		if letter != "" && (isNamed || err == nil && notANumber == nil && value.Cmp(guess) == 0) {
			return slot.ID, true
		}
	}
	return "", false
}

func parseStakes(line string) ([]int, error) {
	var stakes []int
	for field := range strings.FieldsSeq(line) {
		stake, err := strconv.Atoi(strings.ReplaceAll(field, ",", ""))
		if err != nil {
			return nil, errors.New(`type a whole number for each token, as in "200 0", or press Enter for none`)
		}
		stakes = append(stakes, stake)
	}
	return stakes, nil
}
