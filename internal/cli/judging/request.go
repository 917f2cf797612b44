package judging

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/antedeck/antedeck/deck/match"
)

const requestShape = `{"card":"id","answers":["..."]}`

var errManyEntries = fmt.Errorf("a board may have at most %d entries", match.MaxEntries)

type request struct {
	Card    string   `json:"card"`
	Answers []string `json:"answers"`
}

// readRequest may keep the answers in the memory of spare.
func readRequest(text string, spare []string) (request, error) {
	if asked, ok := readPlainRequest(text, spare); ok {
		return asked, nil
	}
	var asked request
	err := json.Unmarshal([]byte(text), &asked)
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return asked, fmt.Errorf("found a JSON %s where it does not belong; write %s", wrongType.Value, requestShape)
	}
	switch {
	case err != nil:
		return asked, fmt.Errorf("not JSON (%w); write %s on one line", err, requestShape)
	case asked.Card == "":
		return asked, fmt.Errorf(`"card" is missing; write %s`, requestShape)
	case asked.Answers == nil && !hasAnswersKey(text):
		return asked, fmt.Errorf(`"answers" is missing; write %s`, requestShape)
	case len(asked.Answers) > match.MaxEntries:
		return asked, errManyEntries
	}
	return asked, nil
}

// hasAnswersKey tells a misspelt key from null, which some languages write for an empty list.
func hasAnswersKey(text string) bool {
	var keys struct{ Answers json.RawMessage }
	return json.Unmarshal([]byte(text), &keys) == nil && keys.Answers != nil
}

// readPlainRequest reads the usual line, which has the two keys in order and no
// escapes, without reflection. It leaves every other line to encoding/json.
func readPlainRequest(text string, spare []string) (request, bool) {
	rest := plainJSON(text)
	if !rest.skip(`{"card":`) {
		return request{}, false
	}
	card, ok := rest.text()
	if !ok || card == "" || !rest.skip(",") || !rest.skip(`"answers":`) || !rest.skip("[") {
		return request{}, false
	}
	asked := request{card, spare[:0]}
	for more := true; more && ok; more = rest.skip(",") {
		var answer string
		answer, ok = rest.text()
		asked.Answers = append(asked.Answers, answer)
	}
	return asked, ok && rest == "]}" && len(asked.Answers) <= match.MaxEntries
}

// plainJSON is what is left to read of a line.
type plainJSON string

// skip passes over a token, and a space after it.
func (p *plainJSON) skip(token string) bool {
	rest := *p
	if len(rest) <= len(token) || string(rest[:len(token)]) != token {
		return false
	}
	if rest = rest[len(token):]; rest[0] == ' ' {
		rest = rest[1:]
	}
	*p = rest
	return true
}

// text reads a string that has no escapes.
func (p *plainJSON) text() (string, bool) {
	rest := string(*p)
	if rest == "" || rest[0] != '"' {
		return "", false
	}
	for i := 1; i < len(rest) && rest[i] >= ' ' && rest[i] != '\\'; i++ {
		if rest[i] == '"' {
			*p = plainJSON(rest[i+1:])
			return rest[1:i], true
		}
	}
	return "", false
}
