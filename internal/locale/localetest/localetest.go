// Package localetest checks that a catalog is whole.
package localetest

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/locale"
)

// A message is used as p.Text("key", ...) in Go, and as say("key", ...) in JavaScript.
var use = regexp.MustCompile(`(?:\.Text|\bsay)\(\s*"([a-z][\w.-]*)"\s*[,)]`)

// Check fails if a language lacks a message or one of its arguments, or if the
// source under the folders uses a key that the catalog lacks.
func Check(t *testing.T, catalog *locale.Catalog, folders ...string) {
	t.Helper()
	english := catalog.In("en").Messages
	for _, language := range locale.Languages {
		messages := catalog.In(language).Messages
		assert.ElementsMatch(t, slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(messages)), language)
		for key, forms := range messages {
			assert.NotEmpty(t, forms["other"], "%s: %s", language, key)
			assert.Equal(t, placeholders(english[key]), placeholders(forms), "%s: %s", language, key)
		}
	}
	for _, folder := range folders {
		keys, err := keysUsedIn(os.DirFS(folder))
		require.NoError(t, err)
		assert.NotEmpty(t, keys, "%s uses no message", folder)
		for _, key := range keys {
			assert.NotNil(t, english[key], "there is no message %q", key)
		}
	}
}

func placeholders(forms locale.Forms) []string {
	found := locale.Placeholder.FindAllString(forms["other"], -1)
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

func keysUsedIn(folder fs.FS) (keys []string, err error) {
	err = fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		isSource := path.Ext(name) == ".js" || path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go")
		if err != nil || !isSource {
			return err
		}
		source, err := fs.ReadFile(folder, name)
		for _, found := range use.FindAllSubmatch(source, -1) {
			keys = append(keys, string(found[1]))
		}
		return err
	})
	return keys, err
}
