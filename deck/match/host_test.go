package match_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/deck/match"
)

func TestWhatSoundsLikeAnAnswer(t *testing.T) {
	run(t, []trial{
		{"Colombia", "Columbia", "Cambodia"},
		{"Colombia; ~Columbia", "", "Columbia; collumbia"},
		{"Ares", "Aries", "Eros; Iris"},
		{"silicon", "silicone", "silica"},
		{"Rhode Island", "road island", "long island; red island"},
		{"Maine", "main", "mane street; mine"},
		{"leek", "leak", "lake; lick"},
		{"pheasant", "fezent", "peasant"},
		{"Humerus", "humorous", "numerous"},
		{"Colossus of Rhodes", "colossus of roads", ""},
		{"Iran", "", "iron"},
		{"Seattle", "", "settle"},
		{"concert", "consirt", "consort"},
		{"honour", "honor", "humor"},
		{"savour", "savor", "favor"},
		{"flies", "", "fleas"},
		{"diner", "", "dinner"},
		{"command", "comand", "commend"},
		{"dying", "dieing", "ding"},
		{"Hamburg", "", "Homburg"},
		{"Tehran", "", "terrain"},
		{"^Colombia", "", "Columbia"},
	}, match.Typo)
	assert.True(t, judgeOne("leek", "leak").Close)
}

func TestSlipsBesideTheRightSurname(t *testing.T) {
	run(t, []trial{
		{"people; Leonardo da Vinci", "leonardo de vinci; leonardo di vinci; leonardo davinchi", "leonardo dicaprio"},
		{"people; Otto von Bismarck", "otto van bismarck; otto vin bismark", ""},
		{"people; Jimi Hendrix", "jimmy hendricks", "jimmy page"},
		{"people; Mikhail Gorbachev", "micheil gorbachev; meekale gorbachev", "raisa gorbachev"},
		{"people; Michael Jackson", "micheal jackson", "janet jackson; michelle jackson"},
		{"people; Indira Gandhi", "", "rajiv gandhi; mahatma gandhi"},
	}, match.Typo)
}

func TestAShortFirstNameScoresBesideTheSurname(t *testing.T) {
	run(t, []trial{
		{"people; Christopher Wren", "chris wren", "chris; colin wren; chris rock"},
		{"people; Ben Stiller", "benjamin stiller", "jerry stiller"},
		{"people; Paulette Goddard", "", "pa goddard; pauline goddard"},
	}, match.Exact)
	assert.True(t, judgeOne("people; Christopher Wren", "chris wren").Close)
}

func TestAnEntryMayNameItsAnswerTwice(t *testing.T) {
	run(t, []trial{
		{"Sri Lanka=Ceylon; Iran=Persia", "sri lanka (ceylon); ceylon/sri lanka", "ceylon persia; ceylon ceylon"},
	}, match.Exact, match.Alias)
}

func TestSlipsInWordsThatMatterLittle(t *testing.T) {
	run(t, []trial{
		{"Gone with the Wind", "gone in the wind; gone with a wind", "gone with the wine glass; gone or wind it up"},
		{"Death on the Nile", "death of the nile", "death in venice"},
		{"Ginny; ?Weasley", "ginny weasly; ginny wealsey", "ginny potter; weasly"},
		{"Kyrgyzstan; Pakistan", "kyrgistan", ""},
	}, match.Typo)
}

func TestLittleKnownNamesAreNoSlips(t *testing.T) {
	const creatures = "Nidorina; Jigglypuff; Raichu; Bulbasaur; Charmeleon; Wartortle"
	for entry, scores := range map[string]bool{
		"nidorino": false, "igglybuff": false, "raikou": false, "jiglypuf": true, "bulbasore": true, "wartotle": true,
	} {
		verdict := judgeOne(creatures, entry)
		assert.Equal(t, scores, verdict.Counts, entry)
		assert.True(t, scores || verdict.Close, entry)
	}
	assert.False(t, judgeOne("Taiyuan", "Kaiyuan").Counts)
}

func TestPairsDatesAndWars(t *testing.T) {
	run(t, []trial{
		{"Tom and Jerry", "jerry and tom; jerry & tom", "jerry; jerry and ben"},
		{"October 31", "31 october; oct 31st; the 31st of October; 31/10; 10/31; october thirty-first", "october 13"},
		{"5 June 1944", "june 5, 1944; 5 jun 1944", "5 jan 1944; june 5 1945; june 6 1944"},
		{"World War II", "ww2; WWII; ww ii; the second world war; 2nd world war", "wwi; ww1; wwiii; first world war"},
		{"The First World War", "ww1; wwi; world war one", "wwii; world war 2"},
		{"The end of WW2", "end of the second world war", ""},
		{"This Is Us", "", "this is usa"},
		{"Burma (or Myanmar)", "burma; myanmar", "or"},
		{"Georgia (also a state)", "georgia", "a state"},
	}, match.Exact, match.Alias)
}

func TestAQualifierThatFitsOneAnswerIsACloseCall(t *testing.T) {
	const places = "Myanmar (Burma); Zaire [DRC]; Mercury (planet); Venus (planet); ~Siam (old name)"
	for entry, near := range map[string]string{
		"burma": "Myanmar (Burma)", "drc": "Zaire [DRC]", "planet": "", "old name": "",
	} {
		verdict := judgeOne(places, entry)
		assert.False(t, verdict.Counts, entry)
		assert.Equal(t, near, verdict.Near, entry)
		assert.Equal(t, near != "", verdict.Close, entry)
	}
}

func TestFirstNames(t *testing.T) {
	run(t, []trial{
		{"people; first names; Ginny Weasley", "ginny; ginnie; weasley", "jenny"},
		{"people; first names; Mary Jane Watson", "mary; mary jane", "jane"},
		{"people; first names; Sir Paul McCartney", "paul", "sir"},
		{"people; first names; Catherine of Aragon", "catherine", "aragon catherine of cleves"},
		{"people; first names; The Edge", "edge", "the"},
		{"people; Ginny Weasley", "", "ginny"},
	}, match.Exact, match.Typo)
	list := match.Prepare(card("people; first names; Anne Boleyn; Anne of Cleves; Jane Seymour"))
	assert.Equal(t, 1, list.Judge([]string{"anne", "Anne"}).Score)
	assert.Equal(t, 3, list.Judge([]string{"anne and jane", "boleyn"}).Score)
	assert.Equal(t, "the first name of Jane Seymour", list.Judge([]string{"jane"}).Verdicts[0].Why)
}

func TestTheAuthorsSlipsAreFoundAndTheRightSpellingScores(t *testing.T) {
	for texts, right := range map[string]string{
		"Phillipines":            "Philippines",
		"The Carribean Sea":      "The Caribbean Sea",
		"PORTUGESE":              "PORTUGUESE",
		"Massachusets":           "Massachusetts",
		"Isreal":                 "Israel",
		"Febuary":                "February",
		"people; Mahatma Ghandi": "Mahatma Gandhi",
		"@de; Östereich":         "Österreich",
		"@es; Dinamarka":         "Dinamarca",
		"@fr; Marseile":          "Marseille",
	} {
		doubts := match.Doubts(card(texts))
		if assert.Len(t, doubts, 1, texts) {
			assert.Equal(t, right, doubts[0].Spelling)
		}
		assert.True(t, judgeOne(texts, right).Counts, right)
	}
	for _, texts := range []string{
		"Philippines; Zaragoza; Quidditch", "Phillipines=Philippines", "@nl; Phillipines",
		"Drowzee; Koffing; Exeggcute; Weezing; Rhyhorn",
	} {
		assert.Empty(t, match.Doubts(card(texts)), texts)
	}
}
