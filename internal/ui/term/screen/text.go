package screen

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/antedeck/antedeck/internal/ui/term/sight"
)

// An ink is a way to draw text. All text reaches the screen through one, which makes it safe.
type ink struct{ style lipgloss.Style }

// The colours are mid tones, which can be read on black and on white.
var (
	normal   = ink{lipgloss.NewStyle()}
	strong   = ink{lipgloss.NewStyle().Bold(true)}
	quiet    = ink{lipgloss.NewStyle().Foreground(lipgloss.Color("243"))}
	accent   = ink{lipgloss.NewStyle().Foreground(lipgloss.Color("32")).Bold(true)}
	good     = ink{lipgloss.NewStyle().Foreground(lipgloss.Color("29")).Bold(true)}
	bad      = ink{lipgloss.NewStyle().Foreground(lipgloss.Color("167"))}
	caution  = ink{lipgloss.NewStyle().Foreground(lipgloss.Color("166")).Bold(true)}
	selected = ink{lipgloss.NewStyle().Reverse(true)}
)

func (i ink) on(text string) string {
	return i.style.Render(sight.Safe(text))
}

// wrap breaks text into lines, and indents the later ones under an indented first.
func (i ink) wrap(text string, width int) []string {
	body := strings.TrimLeft(text, " ")
	if body == "" {
		return nil
	}
	indent := text[:len(text)-len(body)]
	room := max(width-len(indent), 2)
	// Wrap can leave a line too long after a hyphen or a wide character.
	lines := strings.Split(ansi.Hardwrap(ansi.Wrap(sight.Safe(body), room, ""), room, false), "\n")
	for n, line := range lines {
		lines[n] = indent + i.style.Render(line)
	}
	return lines
}

// hang puts a lead before the first line, and indents the rest to match.
func hang(lead string, lines []string) []string {
	if len(lines) == 0 {
		return []string{lead}
	}
	hung := make([]string, len(lines))
	for n, line := range lines {
		hung[n] = lead + line
		lead = spaces(widthOf(lead))
	}
	return hung
}

func widthOf(text string) int { return ansi.StringWidth(text) }

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func clip(text string, width int) string { return ansi.Truncate(text, max(width, 1), "…") }

// fit clips or pads text to a width.
func fit(text string, width int) string {
	text = clip(text, width)
	return text + spaces(width-widthOf(text))
}

// spread puts left and right at the two ends of a line.
func spread(left, right string, width int) string {
	return fit(left, width-widthOf(right)-1) + " " + right
}

// grid sets cells at tab stops, so that short ones line up and a long one takes
// several stops. It also gives the line that each cell is on.
func grid(cells []string, width int) (lines []string, lineOf []int) {
	const stopWidth, gap = 19, 2
	stop := (width + gap) / max((width+gap)/stopWidth, 1)
	used := width
	for _, cell := range cells {
		cell = clip(cell, width)
		start := (used + gap + stop - 1) / stop * stop
		if start+widthOf(cell) > width {
			lines, used, start = append(lines, ""), 0, 0
		}
		lines[len(lines)-1] += spaces(start-used) + cell
		used = start + widthOf(cell)
		lineOf = append(lineOf, len(lines)-1)
	}
	return lines, lineOf
}

// columns is a grid of plain texts.
func columns(texts []string, width int) []string {
	cells := make([]string, len(texts))
	for i, text := range texts {
		cells[i] = quiet.on("· ") + normal.on(text)
	}
	lines, _ := grid(cells, width)
	return lines
}

// pointer marks the row that the keys act on.
func pointer(here bool) string {
	if here {
		return accent.on("› ")
	}
	return "  "
}
