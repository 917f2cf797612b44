package web

import (
	"io/fs"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/locale/localetest"
)

func TestThePagesHaveEveryMessageAndUseThemAll(t *testing.T) {
	localetest.Check(t, pageMessages, "assets")

	var scripts strings.Builder
	names, err := fs.Glob(assets, "assets/*/*.js")
	require.NoError(t, err)
	for _, name := range names {
		source, err := assets.ReadFile(name)
		require.NoError(t, err)
		scripts.Write(source)
	}
	for key := range pageMessages.In("en").Messages {
		assert.True(t, strings.Contains(scripts.String(), "say("+strconv.Quote(key)), "no page says %s", key)
	}
}
