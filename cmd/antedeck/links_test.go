package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	fencedCode      = regexp.MustCompile("(?ms)^```.*?^```")
	markdownLink    = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	markdownHeading = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor     = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func proseOf(t *testing.T, project fs.FS, page string) string {
	t.Helper()
	text, err := fs.ReadFile(project, page)
	require.NoError(t, err)
	return fencedCode.ReplaceAllString(string(text), "")
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(prose string) []string {
	var anchors []string
	for _, heading := range markdownHeading.FindAllStringSubmatch(prose, -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func TestEveryLinkInTheManualResolves(t *testing.T) {
	project := os.DirFS("../..")
	pages := []string{"README.md"}
	err := fs.WalkDir(project, "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages = append(pages, name)
		}
		return err
	})
	require.NoError(t, err)

	var linked []string
	for _, page := range pages {
		for _, link := range markdownLink.FindAllStringSubmatch(proseOf(t, project, page), -1) {
			if strings.Contains(link[1], "://") {
				continue
			}
			file, anchor, hasAnchor := strings.Cut(link[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
				linked = append(linked, target)
			}
			_, err := fs.Stat(project, target)
			exists := assert.NoError(t, err, "%s links to %s", page, link[1])
			if exists && hasAnchor {
				assert.Contains(t, anchorsOf(proseOf(t, project, target)), anchor, "%s links to %s", page, link[1])
			}
		}
	}
	assert.Subset(t, linked, pages[1:], "every page needs a link to it")
}
