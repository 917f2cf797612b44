package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antedeck/antedeck/internal/testtool"
)

// BenchmarkImages draws the starter deck's faces at 300 dpi, and has MuPDF draw the same ones from the shop's PDF.
func BenchmarkImages(b *testing.B) {
	mutool := testtool.Path(b, "mutool")
	programs := bench{scratch: b.TempDir()}
	require.NoError(b, programs.prepare())
	ours, theirs, pdf := programs.path("ours"), programs.path("theirs"), programs.path("shop.pdf")
	require.NoError(b, os.Mkdir(theirs, 0o700))
	printAs := func(format, output string) cost {
		library := programs.path("library.db")
		return costOf(b, programs.antedeck, "print", "--library", library, "--format", format, "-o", output)
	}
	printAs("shop", pdf)

	var antedeck, mupdf cost
	for b.Loop() {
		antedeck = antedeck.better(printAs("png", ours))
		mupdf = mupdf.better(costOf(b, mutool, "draw", "-r", "300", "-o", filepath.Join(theirs, "%d.png"), pdf))
	}

	faces, ourBytes := imagesIn(b, ours)
	pages, theirBytes := imagesIn(b, theirs)
	require.Equal(b, pages, faces)
	b.ReportMetric(1000*antedeck.cpu.Seconds()/faces, "CPU-ms/face")
	b.ReportMetric(mupdf.cpu.Seconds()/antedeck.cpu.Seconds(), "times-MuPDF's-speed")
	b.ReportMetric(ourBytes/theirBytes, "times-MuPDF's-size")
}

func costOf(b *testing.B, program string, args ...string) cost {
	b.Helper()
	spent, err := measure(exec.Command(program, args...))
	require.NoError(b, err)
	return spent
}

func imagesIn(b *testing.B, folder string) (count, bytes float64) {
	b.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*.png"))
	require.NoError(b, err)
	for _, path := range paths {
		info, err := os.Stat(path)
		require.NoError(b, err)
		bytes += float64(info.Size())
	}
	return float64(len(paths)), bytes
}
