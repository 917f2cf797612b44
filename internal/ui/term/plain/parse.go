package plain

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/antedeck/antedeck/deck"
	"github.com/antedeck/antedeck/internal/cli/story"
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
	return "", fmt.Errorf("type %s", story.Join(fits, "or"))
}

func isPass(line string) bool {
	return slices.Contains([]string{"pass", "skip", "none", "no", "-"}, strings.ToLower(line))
}

func betChoices(v *play.View) string {
	var choices []string
	for _, option := range v.Legal {
		if text := story.Bet(option); text != "" {
			choices = append(choices, text)
		}
	}
	return story.Join(choices, "or")
}

// parseBet reads "call", "c", "bet 5", "b5", "raise to 9", "9" or "all in".
func parseBet(line string, v *play.View) (play.Move, error) {
	line = strings.ToLower(line)
	digits := strings.IndexFunc(line, func(r rune) bool { return unicode.IsDigit(r) || r == '-' })
	if strings.HasPrefix(line, "all") || digits < 0 {
		digits = len(line)
	}
	word, amount := strings.TrimSuffix(strings.TrimSpace(line[:digits]), " to"), line[digits:]
	if slices.Contains([]string{"all", "all in", "all-in", "allin"}, word) {
		return allIn(v), nil
	}
	for _, option := range v.Legal {
		sized := option.Do == play.Bet || option.Do == play.Raise
		named := word != "" && story.Bet(option) != "" && strings.HasPrefix(string(option.Do), word)
		switch {
		case sized && (named || word == "" && amount != ""):
			return sizedBet(option, amount)
		case named && (amount == "" || amount == strconv.Itoa(option.Min)):
			return play.Move{Do: option.Do}, nil
		}
	}
	if v.Bet > 0 {
		return play.Move{}, fmt.Errorf("there is a bet of %d to answer; type %s", v.Bet, betChoices(v))
	}
	return play.Move{}, fmt.Errorf("nobody has bet; type %s", betChoices(v))
}

func sizedBet(option play.Option, amount string) (play.Move, error) {
	n, err := strconv.Atoi(amount)
	if err != nil || n < option.Min || n > option.Max {
		return play.Move{}, fmt.Errorf("you may %s; give a whole number, as in \"%s %d\"", story.Bet(option), option.Do, option.Min)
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
func parseSlots(line string, v *play.View) ([]string, error) {
	line = strings.ToLower(line)
	if id, found := findSlot(line, v); found {
		return []string{id, id}, nil
	}
	for i := range line {
		first, second := strings.TrimRight(line[:i], " ,;&+"), strings.TrimPrefix(line[i:], "and ")
		if parted := len(first) < i || len(line) == 2 && unicode.IsLetter(rune(line[0])); !parted {
			continue
		}
		a, foundFirst := findSlot(first, v)
		if b, foundSecond := findSlot(second, v); foundFirst && foundSecond {
			return []string{a, b}, nil
		}
	}
	return nil, errors.New("type a slot's letter for both tokens, two letters to split them, or pass")
}

func findSlot(text string, v *play.View) (id string, found bool) {
	number, err := deck.ParseNumber(text)
	for _, place := range story.Places(v) {
		if place.ID == "" {
			continue
		}
		guess, notGuess := deck.ParseNumber(place.ID)
		if text == place.Letter || text == place.Label || text == place.ID || err == nil && notGuess == nil && guess.Cmp(number) == 0 {
			return place.ID, true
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
