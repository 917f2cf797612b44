package room

import (
	"testing"

	"github.com/antedeck/antedeck/internal/locale/localetest"
)

func TestEveryMessageIsInEveryLanguage(t *testing.T) {
	localetest.Check(t, messages, ".")
}
