package kit

import (
	"strconv"

	"github.com/antedeck/antedeck/render/internal/canvas"
	"github.com/antedeck/antedeck/render/internal/face"
)

// scoreSheet has a table for a game of each kind, and the points that they add to the night.
func (k *kit) scoreSheet() canvas.Page {
	const headHeight, footHeight = 46, 34
	d, area := k.captioned(k.paper, k.say("score.caption"))
	area = area.Inset(12)
	k.fieldBanner(&d, top(area, headHeight), k.whole, k.say("score"), field{k.say("score.date"), 120})
	tables := area.Between(area.Y+headHeight, area.Bottom()-footHeight)
	k.scoreTable(&d, strip(tables, 0, 0.47), "lists", listsPlayers, k.lists.Ink)
	k.scoreTable(&d, strip(tables, 0.47, 1), "numbers", numbersPlayers, k.numbers.Ink)
	foot := area.Between(tables.Bottom()+6, area.Bottom())
	k.write(&d, k.body(10.5, canvas.Black), canvas.Left, foot, k.say("score.points.text"))
	return k.paper.Page(d)
}

func (k *kit) scoreTable(d *canvas.Drawing, area canvas.Rect, game string, players int, ink canvas.Color) {
	const titleHeight, headHeight, nameShare = 48, 22, 0.25
	title := area.Between(area.Y+18, area.Y+titleHeight-4)
	split := title.X + nameShare*title.W
	k.write(d, k.display(19, ink), canvas.Left, across(title, title.X, split-8), k.say(game))
	k.write(d, k.body(10.5, face.Grey), canvas.Left, across(title, split, title.Right()), k.say("score."+game))

	table := below(area, titleHeight)
	head := top(table, headHeight)
	if !k.InkSaver {
		d.Fill(new(canvas.Shape).RoundedEnds(head, 5, 0), ink.Mix(canvas.White, 0.9))
	}
	for row := range players {
		y := head.Bottom() + float64(row)*(table.H-headHeight)/float64(players)
		d.Box(table.Between(y, y+0.5), guideColor)
	}
	k.write(d, k.bold(11, ink), canvas.Left, across(head, head.X+8, split-4), k.say("score.player"))
	var columns []string
	for round := range rounds {
		columns = append(columns, strconv.Itoa(round+1))
	}
	columns = append(columns, k.say("score.place"), k.say("score.points"))
	width := (table.Right() - split) / float64(len(columns))
	for n, name := range columns {
		x := split + float64(n)*width
		line := guideColor
		if n == 0 || n == rounds {
			line = ink
		}
		d.Box(across(table, x, x+0.5), line)
		k.write(d, k.bold(11, ink), canvas.Center, across(head, x+2, x+width-2), name)
	}
	d.Fill(new(canvas.Shape).Frame(table, 5, 1), ink)
}
