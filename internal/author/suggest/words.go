package suggest

import "strings"

// The lists are of folded words, in the languages that the cards are printed in.
var (
	andWords   = setOf("and und y et")
	smallWords = setOf("the a an of on in at to for der die das von el la los las de del le les du des")

	// labelWords say what sort of thing a name belongs to.
	labelWords = setOf(`lake loch mount mt river sea ocean gulf bay strait desert island islands isle falls canyon
		county province kingdom principality commonwealth federation palace castle cathedral abbey
		tower bridge stadium station airport hotel casino resort university college museum dynasty fc
		fluss schloss burg konigreich lago monte mar oceano isla islas
		lac mont mer ile iles chateau`)

	// describingWords tell one thing from another, so they are neither optional nor enough alone.
	describingWords = setOf(`north south east west northern southern eastern western central middle upper lower
		new old great greater little big grand united saint st san santa nord sud ost neu nueva nuevo nouvelle`)

	peopleWords = setOf(`people men women members presidents ministers chancellors leaders actors actresses authors
		writers poets composers painters artists singers players drivers astronauts scientists directors hosts
		presenters captains managers coaches laureates founders grandchildren friends colleagues teachers
		kanzler bundeskanzler prasidenten spieler schauspieler mitglieder presidentes jugadores actores miembros
		joueurs acteurs membres`)
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
