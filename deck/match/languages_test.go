package match_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/deck/match"
)

func TestGerman(t *testing.T) {
	run(t, []trial{
		{"@de; Türkei", "die türkei; tuerkei; turkei", "die; türke"},
		{"@de; Der Name der Rose", "name der rose; Name von der Rose", "der name der hose"},
		{"@de; The Rolling Stones", "rolling stones; die rolling stones", "stones"},
		{"@de; Antigua und Barbuda", "antigua & barbuda; antigua u. barbuda; barbuda und antigua", "antigua"},
		{"@de; St. Gallen", "sankt gallen; st gallen", "gallen"},
		{"@de; Maus", "die mäuse; maeuse", "haus; mais"},
		{"@de; Vogel", "vögel; voegel", ""},
		{"@de; Buch", "bücher; buecher", "bach"},
		{"@de; Ei", "eier", "eis"},
		{"@de; Eis", "", "ei"},
		{"@de; Kuchen", "der kuchen", "küche"},
		{"@de; Museum", "museen", ""},
		{"@de; Kiwi", "kiwis", ""},
		{"@de; Perlhuhn", "perlhühner", ""},
		{"@de; Gurken", "gurke", ""},
		{"@de; Wien", "", "wiener"},
		{"@de; Rotes Meer", "das rote meer", "das tote meer"},
		{"@de; Die zwölf Geschworenen", "12 geschworenen; die zwoelf geschworenen", "die elf geschworenen"},
		{"@de; 20.000 Meilen", "20000 meilen; zwanzigtausend meilen; 20 000 meilen", "2000 meilen"},
		{"@de; 121 Tage", "hunderteinundzwanzig tage; einhundertundeinundzwanzig tage", "hundertzwölf tage"},
		{"@de; Der dritte Mann", "der 3. mann; 3ter mann; dritter mann", "der vierte mann"},
		{"@de; 3. Oktober", "dritter oktober; 3.10.; oktober 3; 3. okt", "10.3.; 4. oktober"},
		{"@de; Zweiter Weltkrieg", "2. weltkrieg; der zweite weltkrieg; WK II; ww2", "1. weltkrieg; wk1"},
		{"@de; people; Heinrich VIII.", "heinrich der achte; könig heinrich der 8.", "heinrich der vierte; heinrich"},
		{"@de; people; Karl der Große", "karl der grosse", "große; karl"},
		{"@de; people; Carl Maria von Weber", "weber", "maria"},
		{"@de; people; Ursula von der Leyen", "von der leyen; leyen; frau von der leyen", "ursula"},
	}, match.Exact)
	run(t, []trial{
		{"@de; Lachs", "lachss; lahcs", "Luchs; Dachs"},
		{"@de; Ratte", "", "Rate; Matte"},
		{"@de; Schraube", "schruabe", "schnaube"},
		{"@de; Zitrone", "zitrine; citrone; zitrohne; titrone", "Patrone"},
		{"@de; Schornstein", "schornstain; shornstein", ""},
	}, match.Typo)
}

func TestSpanish(t *testing.T) {
	run(t, []trial{
		{"@es; La Habana", "habana", "la"},
		{"@es; Trinidad y Tobago", "trinidad & tobago; tobago y trinidad", "trinidad"},
		{"@es; Santo Domingo", "sto. domingo", "domingo"},
		{"@es; avestruz", "los avestruces", ""},
		{"@es; ratón", "ratones; un raton", "rata"},
		{"@es; oso polar", "osos polares", "oso"},
		{"@es; París", "", "parí"},
		{"@es; Los siete samuráis", "los 7 samurais", "los seis samuráis"},
		{"@es; 234 días", "doscientos treinta y cuatro días", "doscientos días"},
		{"@es; 12 de octubre", "doce de octubre; 12 oct; 12/10; octubre 12", "10/12"},
		{"@es; people; Carlos V", "carlos quinto; carlos 5º; carlos 5°; el emperador carlos v", "carlos cuarto"},
		{"@es; people; Mario Vargas Llosa", "vargas llosa; vargas; mario vargas", "mario"},
		{"@es; people; Juan Ramón Jiménez", "jiménez", "ramón"},
		{"@es; people; Isabel la Católica", "isabel la catolica", "católica"},
	}, match.Exact)
	run(t, []trial{
		{"@es; ballena", "vallena; bayena; vayena", "avena; rellena"},
		{"@es; zanahoria", "sanaoria; zanaoria", ""},
		{"@es; carro", "", "caro; barro"},
		{"@es; gato", "", "pato; gata"},
	}, match.Typo)
}

func TestFrench(t *testing.T) {
	run(t, []trial{
		{"@fr; Italie", "l'italie; l’Italie; l italie; litalie", "l'"},
		{"@fr; L'Avare", "avare; lavare", ""},
		{"@fr; aine", "", "laine"},
		{"@fr; convulsions", "", "compulsions; convoquions"},
		{"@fr; Côte d'Ivoire", "cote divoire; la côte d'ivoire", "ivoire"},
		{"@fr; thé vert", "le thé vert; thés verts", "vert"},
		{"@fr; Saint-Malo", "st malo", "malo"},
		{"@fr; journal", "les journaux", ""},
		{"@fr; chou-fleur", "choux-fleurs", "chou"},
		{"@fr; œil", "les yeux", ""},
		{"@fr; Quatre-vingt-treize", "93; nonante-trois", "83"},
		{"@fr; 77 jours", "soixante-dix-sept jours", "soixante-sept jours"},
		{"@fr; 21 grammes", "vingt et un grammes", "vingt grammes"},
		{"@fr; 1er mai", "premier mai; le 1 mai", "8 mai"},
		{"@fr; people; François Ier", "françois premier; francois 1er; le roi françois 1", "ier; françois ii"},
		{"@fr; people; Jean de La Fontaine", "la fontaine; de la fontaine", "jean"},
		{"@fr; people; Pierre Teilhard de Chardin", "teilhard; de chardin", "pierre"},
		{"@fr; people; Philippe le Bel", "", "bel"},
	}, match.Exact)
	run(t, []trial{
		{"@fr; éléphant", "éléfant; elephent", "élégant"},
		{"@fr; Bolivie", "bolivia", "olivier"},
		{"@fr; dessert", "", "désert"},
		{"@fr; chameau", "chamo; chzmeau", "chapeau; château"},
	}, match.Typo)
}

func TestAnotherLanguageGetsNoEnglishRules(t *testing.T) {
	run(t, []trial{
		{"@nl; A Coruña", "a coruna", "coruna"},
		{"@nl; Bos", "", "boss; the bos"},
		{"@nl; Ten Boer", "ten boer", "10 boer"},
		{"@nl; Sjors & Sjimmie", "sjors sjimmie; sjimmie & sjors", ""},
		{"@nl; people; Willem III", "willem 3", "willem the third; willem ii"},
		{"@it; gatto", "gato", "matto; gatta; getto"},
		{"@it; Barcellona", "barcelona; bracellona", ""},
		{"@ru; Исландия", "ислнадия", "Ирландия"},
		{"@not a tag; wolf", "wolf", "wolves"},
	}, match.Exact, match.Typo)
}

func TestAndSplitsOnlyInTheCardsLanguage(t *testing.T) {
	for texts, want := range map[string][3]int{"@en": {2, 0, 2}, "@de": {0, 2, 2}, "@nl": {0, 0, 2}} {
		for i, entry := range []string{"peru and chile", "peru und chile", "peru & chile"} {
			result := match.Prepare(card(texts + "; Peru; Chile")).Judge([]string{entry})
			assert.Equal(t, want[i], result.Score, "%s on %s", entry, texts)
		}
	}
}

func TestALanguagesRulesMakeNoNewCollision(t *testing.T) {
	subject := card("@es; El Salvador; Salvador")
	assert.Empty(t, match.Collisions(subject))
	assert.Equal(t, 2, match.Prepare(subject).Judge([]string{"salvador", "el salvador"}).Score)
	doubts := match.Doubts(subject)
	if assert.Len(t, doubts, 1) {
		assert.Equal(t, "El Salvador", doubts[0].Twin.Text)
	}
}
