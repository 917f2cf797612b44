package judging

import (
	"strconv"

	"github.com/antedeck/antedeck/deck/match"
)

// appendPlainReply writes the usual reply, which has no parts and needs no
// escapes, without reflection. It leaves every other to encoding/json.
func appendPlainReply(out []byte, result match.Result) ([]byte, bool) {
	out = strconv.AppendInt(append(out, `{"score":`...), int64(result.Score), 10)
	out = append(out, `,"verdicts":[`...)
	for i, v := range result.Verdicts {
		if v.Parts != nil || !needNoEscapes(v.Input, v.Answer, v.Why, v.Near) {
			return nil, false
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = appendText(out, `{"input":"`, v.Input)
		out = appendText(out, `,"verdict":"`, string(v.Kind))
		out = appendText(out, `,"answer":"`, v.Answer)
		out = strconv.AppendBool(append(out, `,"counts":`...), v.Counts)
		out = strconv.AppendBool(append(out, `,"close":`...), v.Close)
		out = appendText(out, `,"why":"`, v.Why)
		if v.Near != "" {
			out = appendText(out, `,"near":"`, v.Near)
		}
		out = append(out, '}')
	}
	return append(out, "]}\n"...), true
}

func appendText(out []byte, key, text string) []byte {
	return append(append(append(out, key...), text...), '"')
}

func needNoEscapes(texts ...string) bool {
	for _, text := range texts {
		for i := range len(text) {
			if !plainBytes[text[i]] {
				return false
			}
		}
	}
	return true
}

// plainBytes are those that stand for themselves in a JSON string, and show on any terminal.
var plainBytes = func() (plain [256]bool) {
	for c := ' '; c <= '~'; c++ {
		plain[c] = c != '"' && c != '\\'
	}
	return plain
}()
