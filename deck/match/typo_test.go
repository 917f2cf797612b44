package match_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/deck/match"
)

func TestMisspellings(t *testing.T) {
	run(t, []trial{
		{"Kyrgyzstan", "kyrzgystan; kirgizstan; kyrgystan; kurgistan", "Kurdistan; Kazakhstan; kyrgyz"},
		{"Australia", "austrailia; australa; asutralia; austrslia", "Austria; Australasia; Australian; austral"},
		{"Austria", "austira", "Australia; Austin"},
		{"Iraq", "irak; iraqq; irqa", "Iran; ira; iraqi"},
		{"Niger; Nigeria", "nijer", "Tiger"},
		{"Slovenia", "slovinia", "Slovakia"},
		{"Iceland", "iceladn; icelsnd", "Ireland; island"},
		{"Philippines", "phillipines; filipines; philipeens", "Philistines"},
		{"Liechtenstein", "lichtenstien; liktenstine", ""},
		{"Trenton", "trentin", "Trent"},
		{"deer", "dear", "reindeer; beer; door"},
		{"desert", "", "dessert"},
		{"monkey", "monky; monkye; mobkey", "money; donkey; monk"},
		{"rhinoceros", "rinoseros; rhinocerous; rhinosaurus", "rhinovirus"},
		{"giraffe", "jiraf; girrafe; giraff", "carafe"},
		{"xylophone", "zylofone; xilophone", "saxophone"},
		{"colour", "color", "collar"},
		{"black bear", "blak bear; black baer", "black bean; black beard; brown bear"},
		{"New York Jets", "new yrok jets; newyork jetts", "New York Mets; New York Nets"},
		{"Toy Story", "toy stroy", "toy stroy ii; toystoryii; toy stroy 2"},
		{"Breakfast at Tiffany's", "breakfast at tifanys; breakfasts at tiffany", "breakfast"},
		{"people; Karl Benz", "carl bens; carl benz", "karl lenz"},
		{"The Dark Crystal", "teh dark crystal; he dark crystal; the dark rystal", "the dark"},
		{"The Wolf", "hte wolf", "she wolf"},
		{"A View to a Kill", "a view t a kill; view to a lkill", "a view to a hill"},
		{"Elizabeth I", "elizabet i; elisabeth 1", "elizabet; elisabeth; elizabet ii"},
		{"Hepatitis A", "hepatitus a", "hepatits; hepatitis e; hepatitus b"},
		{"house fly", "", "horse fly; horsefly"},
		{"snap pea", "", "snappy; snow pea"},
		{"Santiago", "santiego", "San Diego"},
		{"The Dark Knight", "the dark night; dark knigt", "the dark knight rises; dark"},
		{"Lake Michigan; ?Lake", "michigen; lkae michigan; lake mishigan", "lake"},
		{"Saint Petersburg", "st petersberg; siant petersburg", ""},
		{"Henry VIII", "henyr viii; henry the eigth; hnery 8", "henyr vii"},
		{"Twelfth Night", "twelth night", "twelfth"},
		{"North Dakota", "nroth dakota; northdakoda", "south dakota"},
		{"people; Arnold Schwarzenegger", "shwarzeneger; schwartzenegger; arnold swarzenager", "patrick schwarzenegger"},
		{"people; Friedrich Nietzsche", "nietzche; neitzsche; nietsche", ""},
		{"people; John Major", "jon major; john majer", "John Mayer; joan miro"},
		{"people; Paul McCartney", "macartney; maccartney", "Paul McCarthy; McCarthy"},
		{"people; Boris Johnson", "jonhson", "john axon"},
		{"Исландия", "исландея; ислнадия", "Ирландия"},
		{"Австралия", "австраллия; афстралия", "Австрия"},
		{"Ирак", "", "Иран"},
		{"Словения", "славения", "Словакия"},
		{"Θεσσαλονίκη", "θεσαλονικι", "Θεσσαλία"},
		{"^Kyrgyzstan", "", "kyrgystan; kyrgyzstann"},
		{"people; Tony Blair", "tony blare", "tony flair; tony bear"},
		{"people; David Lean", "", "david lane"},
		{"Arctic hare", "arctic hair", "hair; arctic char"},
		{"Ηράκλειο", "ιρακλιο", ""},
		{"UK", "", "ku; uj; ukk"},
		{"cat", "", "cst; cut; ca"},
	}, match.Typo)
}

func TestSlipsThatHappenInsideAWord(t *testing.T) {
	run(t, []trial{
		{"cucumber", "cucumbmber; cumcuber", "cumber; encumber"},
		{"Mississippi", "missippi", ""},
		{"Florida", "folrida; fliorda; flroida", "Florence"},
		{"synagogue", "sinagog", ""},
	}, match.Typo)
}

func TestAnEverydayWordIsAllowedMoreThanAName(t *testing.T) {
	run(t, []trial{
		{"harp", "hlarp; harq", "hare; sharp; harm"},
		{"Peru", "", "plerm; perq"},
	}, match.Typo)
}

func TestAnotherSpellingOfANameScores(t *testing.T) {
	run(t, []trial{
		{"Tucson", "tuscon", "tuscan"},
		{"Tajikistan", "tadzhikistan", "Pakistan"},
		{"people; Muhammad Ali", "mohammed ali", "mustafa ali"},
		{"Israeli", "", "Israel"},
	}, match.Typo)
}

func TestABlendOfTwoAnswersIsNoSlipForAThird(t *testing.T) {
	assert.True(t, judgeOne("gorilla", "girala").Counts)
	assert.False(t, judgeOne("gorilla; giraffe; koala", "girala").Counts)
}

func TestSpamScoresNothing(t *testing.T) {
	run(t, []trial{{
		card: "Portugal; Slovakia; Germany; New Mexico; New York; Mali",
		fails: "portugal germany; portugalgermany; portugal or germany; " +
			"germakia; portmany; portu; many; new; york; new new; p; *; .*; %; portugal portugal; not portugal; " +
			"portugal (germany); aaaaaaaa; abcdefghijklmnopqrstuvwxyz",
	}})
}

func TestATypoGoesOnlyToTheNearestText(t *testing.T) {
	for _, c := range []struct {
		card, entry string
		kind        match.Kind
		answer      string
	}{
		{"Niger; Nigeria", "Niger", match.Exact, "Niger"},
		{"Niger; Nigeria", "nigerria", match.Typo, "Nigeria"},
		{"Gambia; Zambia", "zambai", match.Typo, "Zambia"},
		{"Nidorino; ~Nidorina", "nidorinna", match.Rejected, ""},
		{"Nidorino; ~Nidorina", "nidorinno", match.Typo, "Nidorino"},
		{"Latios; ~Latias", "latis", match.Rejected, ""},
		{"Nidorino; ^Nidorina", "nidorinna", match.Unknown, ""},
		{"people; Theodore Roosevelt; ~Eleanor Roosevelt", "rosevelt", match.Typo, "Theodore Roosevelt"},
		{"Netherlands=Holland", "hollland", match.Typo, "Netherlands"},
	} {
		verdict := judgeOne(c.card, c.entry)
		assert.Equal(t, c.kind, verdict.Kind, c.entry)
		assert.Equal(t, c.answer, verdict.Answer, c.entry)
	}
}

func TestVerdictsExplainThemselves(t *testing.T) {
	const texts = "Australia; monkey; Green Bay Packers; Henry VIII; ^Kyrgyzstan; Netherlands=Holland; Lake Erie; ?Lake; ~Lake St. Clair"
	for _, want := range []match.Verdict{
		{Input: "australia", Kind: match.Exact, Answer: "Australia", Counts: true, Why: "on the list"},
		{Input: "erie", Kind: match.Exact, Answer: "Lake Erie", Counts: true, Why: "short for Lake Erie"},
		{Input: "monkeys", Kind: match.Exact, Answer: "monkey", Counts: true, Why: "the singular or plural of monkey"},
		{Input: "holland", Kind: match.Alias, Answer: "Netherlands", Counts: true, Why: "another name for Netherlands"},
		{Input: "austrlia", Kind: match.Typo, Answer: "Australia", Counts: true, Why: "a misspelling of Australia"},
		{Input: "saint clair", Kind: match.Rejected, Why: "not Lake St. Clair"},
		{Input: "money", Kind: match.Unknown, Close: true, Near: "monkey", Why: "spelt like monkey, but another word or name"},
		{Input: "Austria", Kind: match.Unknown, Close: true, Near: "Australia", Why: "spelt like Australia, but another word or name"},
		{Input: "packers", Kind: match.Unknown, Close: true, Near: "Green Bay Packers", Why: "only part of Green Bay Packers"},
		{Input: "kyrgystan", Kind: match.Unknown, Close: true, Near: "Kyrgyzstan", Why: "Kyrgyzstan must be spelt exactly"},
		{Input: "henry vii", Kind: match.Unknown, Why: "not on the list with that number"},
		{Input: "banana", Kind: match.Unknown, Why: "not on the list"},
		{Input: " \t", Kind: match.Unknown, Why: "nothing was written"},
	} {
		assert.Equal(t, want, judgeOne(texts, want.Input))
	}
}
