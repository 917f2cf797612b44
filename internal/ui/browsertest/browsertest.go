// Package browsertest drives the product's pages in headless Chromium, for tests.
package browsertest

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/testtool"
)

// patience bounds each step. It is long because a step ends as soon as it can.
const patience = 60 * time.Second

// Browser is one Chromium process, which ends with the test.
type Browser struct {
	t   testing.TB
	ctx context.Context
}

// Start starts Chromium, which is looked for on PATH.
func Start(t testing.TB) *Browser {
	t.Helper()
	chromium := testtool.Path(t, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true),
		// Chromium cannot start as root with its sandbox. Others keep it.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, stopProcess := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopProcess)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	require.NoError(t, chromedp.Do(ctx), "starting Chromium")
	return &Browser{t: t, ctx: ctx}
}
