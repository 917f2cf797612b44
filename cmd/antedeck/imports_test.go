package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const modulePrefix = "github.com/antedeck/antedeck/"

// layers runs from the bottom up. A package belongs to the longest name that
// its path starts with, and may import its own group and those of lower layers.
var layers = [][]string{
	{"internal"},
	{"deck"},
	{"deck/match", "content"},
	{"render", "play"},
	{"validate"},
	{"internal/library"},
	{"internal/convert", "internal/author", "internal/game"},
	{"internal/cli"},
	{"internal/ui"},
	{"cmd"},
}

var publicPackages = []string{"./deck", "./deck/match", "./render", "./validate", "./play", "./content"}

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Dir = filepath.Join("..", "..")
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	require.NoError(t, err, complaints.String())
	return string(output)
}

func groupOf(importPath string) (group string, layer int) {
	path := strings.TrimPrefix(importPath, modulePrefix) + "/"
	for i, groups := range layers {
		for _, name := range groups {
			if strings.HasPrefix(path, name+"/") && len(name) > len(group) {
				group, layer = name, i
			}
		}
	}
	return group, layer
}

func TestImportsRunDownOnly(t *testing.T) {
	seen := map[string]bool{}
	for line := range strings.Lines(goCommand(t, "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		paths := strings.Fields(line)
		group, layer := groupOf(paths[0])
		require.NotEmpty(t, group, "%s needs a layer", paths[0])
		seen[group] = true
		for _, imported := range paths[1:] {
			if !strings.HasPrefix(imported, modulePrefix) {
				continue
			}
			if importedGroup, importedLayer := groupOf(imported); importedGroup != group {
				assert.Less(t, importedLayer, layer, "%s imports %s", paths[0], imported)
			}
		}
	}
	assert.Len(t, seen, len(slices.Concat(layers...)))
}

func TestTheEngineDoesNoInputOrOutput(t *testing.T) {
	imports := strings.Fields(goCommand(t, "list", "-f", `{{join .Imports " "}}`, "./play"))
	for _, forbidden := range []string{"os", "net", "net/http", "database/sql"} {
		assert.NotContains(t, imports, forbidden)
	}
}

func TestPublicPackagesBuildWithoutCgo(t *testing.T) {
	goCommand(t, append([]string{"build"}, publicPackages...)...)
	assert.NotContains(t, goCommand(t, append([]string{"list", "-deps"}, publicPackages...)...), "sqlite")
}
