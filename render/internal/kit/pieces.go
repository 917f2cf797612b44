package kit

import (
	"strconv"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
	"github.com/antedeck/antedeck/render/internal/typeset"
)

// stack is a number of like chips.
type stack struct {
	count int
	label string
	color canvas.Color
}

// chipCell is the square that a chip is cut from.
const chipCell = 21.5 * canvas.MM

// chips fills rows of squares with chips.
func (k *kit) chips(d *canvas.Drawing, corner canvas.Point, columns int, stacks []stack) {
	n := 0
	for _, s := range stacks {
		for range s.count {
			square := cell(corner, chipCell, chipCell, columns, n)
			cutLines(d, square)
			k.chip(d, square.Center(), chipCell/2-2.5, s)
			n++
		}
	}
}

func (k *kit) chip(d *canvas.Drawing, at canvas.Point, radius float64, s stack) {
	ink := s.color
	if k.InkSaver {
		face.Chip(d, at, radius, canvas.White, ink)
	} else {
		ink = canvas.White
		d.Fill(new(canvas.Shape).Circle(at, radius), s.color)
		face.Chip(d, at, 0.95*radius, s.color, ink)
	}
	size := min(0.8*radius, 1.8*face.ChipWell*radius/k.Fonts.Width(typeset.Display, s.label))
	d.Label(k.display(size, ink), canvas.Center, at.X, at.Y, s.label)
}

func (k *kit) chipPage(caption string, stacks ...stack) canvas.Page {
	const columns = 9
	d, area := k.captioned(k.paper, caption)
	k.chips(&d, canvas.Point{X: area.MidX() - columns*chipCell/2, Y: area.Y}, columns, stacks)
	return k.paper.Page(d)
}

// listsChips holds six players' starting chips, and 30 more for the bank.
func (k *kit) listsChips() canvas.Page {
	return k.chipPage(k.say("chips.caption"),
		stack{54, "1", face.Colors[1]}, stack{36, "5", face.Colors[0]}, stack{18, "10", face.Colors[10]})
}

func (k *kit) money() canvas.Page {
	return k.chipPage(k.say("money.caption"),
		stack{45, "100", face.Colors[2]}, stack{27, "500", face.Colors[3]}, stack{36, "1000", face.Colors[11]})
}

// numbersPieces holds the end-of-game card, and each player's two tokens and guess board.
func (k *kit) numbersPieces() canvas.Page {
	d, area := k.captioned(k.paper, k.say("pieces.caption"))
	const tokenColumns = 4
	var tokens []stack
	for player := range numbersPlayers {
		tokens = append(tokens, stack{2, string(rune('A' + player)), face.Colors[player]})
	}
	k.chips(&d, canvas.Point{X: area.Right() - tokenColumns*chipCell, Y: area.Y}, tokenColumns, tokens)

	card := canvas.Rect{X: area.X, Y: area.Y, W: k.Trim.W, H: k.Trim.H}
	cutLines(&d, card)
	// A board is no wider than the narrowest slot of any mat.
	const boardColumns, boardRows, boardW = 3, 3, 43 * canvas.MM
	boardsY := max(card.Bottom(), area.Y+4*chipCell) + 4*canvas.MM
	boardH := min(45*canvas.MM, (area.Bottom()-boardsY)/boardRows)
	for player, token := range tokens {
		k.guessBoard(&d, cell(canvas.Point{X: area.X, Y: boardsY}, boardW, boardH, boardColumns, player), token)
	}
	pieces := k.paper.Page(d)
	pieces.Add(k.endOfGame(), card.X, card.Y)
	return pieces
}

func (k *kit) guessBoard(d *canvas.Drawing, r canvas.Rect, token stack) {
	cutLines(d, r)
	r = r.Inset(2 * canvas.MM)
	d.Fill(new(canvas.Shape).Frame(r, 6, 2), token.color)
	k.chip(d, canvas.Point{X: r.X + 17, Y: r.Y + 17}, 11.5, token)
	k.write(d, k.display(11, token.color), canvas.Left, across(top(r, 34), r.X+33, r.Right()-5), k.say("guess"))
	d.Box(canvas.Rect{X: r.X + 12, Y: r.Bottom() - 14, W: r.W - 24, H: 0.6}, token.color)
}

const boardsPerPage = 2

func (k *kit) answerBoards() canvas.Page {
	d, area := k.captioned(k.paper, k.say("board.caption"))
	for n := range boardsPerPage {
		k.answerBoard(&d, cell(corner(area), area.W, area.H/boardsPerPage, 1, n))
	}
	return k.paper.Page(d)
}

func (k *kit) answerBoard(d *canvas.Drawing, r canvas.Rect) {
	cutLines(d, r)
	r = r.Inset(4 * canvas.MM)
	head := r.Between(r.Y, r.Y+42)
	k.fieldBanner(d, head, k.lists, k.say("board"), field{k.say("board.correct"), 40}, field{k.say("board.name"), 130})

	const columns, rows, gutter = 3, 11, 14
	width, pitch := (r.W-(columns-1)*gutter)/columns, (r.Bottom()-head.Bottom()-6)/rows
	for n := range columns * rows {
		x, y := r.X+float64(n/rows)*(width+gutter), head.Bottom()+float64(n%rows+1)*pitch
		d.Label(k.bold(9, k.lists.Ink), canvas.Right, x+10, y-5, strconv.Itoa(n+1))
		d.Box(canvas.Rect{X: x + 14, Y: y, W: width - 14, H: 0.5}, guideColor)
	}
}

// field is a labelled space to write in.
type field struct {
	name  string
	width float64
}

// fieldBanner draws a title over the deck's name, and fields from the right.
func (k *kit) fieldBanner(d *canvas.Drawing, head canvas.Rect, s face.Scheme, title string, fields ...field) {
	k.banner(d, head, s, canvas.Point{X: head.X + 24, Y: head.MidY()})
	right, label := head.Right()-8, k.bold(11, s.Text)
	for _, f := range fields {
		box := across(head.Inset(8), right-f.width, right)
		d.Fill(new(canvas.Shape).Rounded(box, 4), canvas.White)
		d.Fill(new(canvas.Shape).Frame(box, 4, 0.6), s.Text)
		d.Label(label, canvas.Right, box.X-6, box.MidY(), f.name)
		right = box.X - 20 - label.Width(f.name)
	}
	words := across(head.Inset(3), head.X+14, right)
	if k.Name != "" {
		k.writeIfRoom(d, k.bold(9, s.Accent), canvas.Left, strip(words, 0.64, 0.96), k.Name)
		words = strip(words, 0.02, 0.66)
	}
	k.write(d, k.display(19, s.Text), canvas.Left, words, title)
}
