package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

// preparePeers gives the peers a folder of just the fonts that they need, and lists their programs.
func (b *bench) preparePeers() ([]program, error) {
	fonts, cards := b.path("fonts"), b.path("cards.json")
	err := os.Mkdir(fonts, 0o700)
	for _, name := range []string{"DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf"} {
		err = errors.Join(err, copyFile(filepath.Join(b.fonts, name), filepath.Join(fonts, name)))
	}
	peers := []program{{"ReportLab", []string{
		b.python, filepath.Join(b.peers, "cards_reportlab.py"), fonts, cards, b.path("reportlab.pdf"),
	}}}
	if _, missing := exec.LookPath("typst"); missing != nil {
		fmt.Fprintln(os.Stderr, "printbench: typst is not installed, so it is left out")
		return peers, err
	}
	return append(peers, program{"Typst", []string{
		"typst", "compile", "--root", "/", "--ignore-system-fonts", "--no-pdf-tags", "--font-path", fonts,
		"--input", "data=" + cards, filepath.Join(b.peers, "cards.typ"), b.path("typst.pdf"),
	}}), err
}

// writePeerCards has the peers' generator make their cards, and writes the same ones for antedeck.
func (b *bench) writePeerCards(w io.Writer, count int) error {
	generator := exec.Command(b.python, filepath.Join(b.peers, "gen.py"), strconv.Itoa(count), b.path("cards.json"))
	if _, err := measure(generator); err != nil {
		return err
	}
	return writeJSONCards(w, b.path("cards.json"))
}
