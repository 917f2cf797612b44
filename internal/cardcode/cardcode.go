// Package cardcode gives each card a short code, such as BDHM-472, that may be
// shown to anyone: unlike an id, it holds no hint of the answer.
//
// Codes are printed on cards, so the way that they are made must not change.
package cardcode

import (
	"crypto/sha256"
	"encoding/binary"
)

// letters has no vowels, F or K, so that a code spells nothing rude, and nothing that looks like a digit.
const letters = "BCDGHJLMNPQRSTVWXZ"

// Of gives a card's code, which depends on these two ids alone.
func Of(deckID, id string) string {
	sum := sha256.Sum256([]byte(deckID + "/" + id))
	number := binary.BigEndian.Uint64(sum[:])
	code := []byte("AAAA-000")
	for i, place := range code {
		switch place {
		case 'A':
			code[i] = letters[number%uint64(len(letters))]
			number /= uint64(len(letters))
		case '0':
			code[i] += byte(number % 10)
			number /= 10
		}
	}
	return string(code)
}
