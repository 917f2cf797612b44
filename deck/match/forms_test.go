package match_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antedeck/antedeck/deck/match"
)

func TestWaysToWriteAName(t *testing.T) {
	run(t, []trial{
		{"Côte d'Ivoire", "COTE D’IVOIRE; cote divoire; cote d ivoire;   côte-d'ivoire! ; Co\u0302te d'Ivoire; co\u200bte d'ivoire", "cote; ivoire"},
		{"sugarcane", "sugar cane; Sugar-Cane; sugar canes", "sugar; cane"},
		{"Dr. Wily", "dr wily; doctor wily; DrWily", "dr; doctor"},
		{"The Godfather", "godfather; thegodfather; a godfather; Godfather, The", "the; father; godfather 2"},
		{"Gambia", "the gambia", "Zambia"},
		{"Trinidad and Tobago", "trinidad & tobago; trinidad+tobago; trinidad tobago; trinidad n tobago", "trinidad; and"},
		{"Guns N' Roses", "guns and roses; guns & roses; gunsnroses", "roses"},
		{"St. Lucia", "saint lucia; st lucia; stlucia", "saint; lucia"},
		{"Saint Kitts and Nevis", "st kitts & nevis", "st kitts and"},
		{"Bond Street", "bond st", "bond"},
		{"South Korea; Sudan", "s korea; S. Korea", "n korea; north korea; korea"},
		{"South Park", "", "spark"},
		{"Batman v Superman", "batman vs superman; batman versus superman", "batman"},
		{"Mercury (planet)", "mercury; mercury planet; Mercury (planet)", "planet; Mercury (element)"},
		{"Batman (1989)", "batman; batman 1989", "Batman (1966); batman 1998; 1989"},
		{"(I Can't Get No) Satisfaction", "satisfaction; i cant get no satisfaction", ""},
		{"Lake Erie; ?Lake", "erie; erie lake; the lake erie", "lake; the lake"},
		{"Everest; ?Mount", "mount everest; mt everest; Mt. Everest", "mount; mt"},
		{"Mount Fuji; ?Mt", "fuji; mt fuji", ""},
		{"Gulf of Mexico; ?Gulf", "mexico", "gulf; gulf of; of"},
		{"Zion National Park; ?National Park", "zion; zion park", "national park"},
		{"Dundee; Dundee United; ?United", "dundee", "united"},
		{"United Kingdom=UK", "u.k.; U K; the uk", "ok; uks"},
		{"Düsseldorf", "dusseldorf; duesseldorf", ""},
		{"Straße", "strasse; STRASSE; STRAẞE", ""},
		{"İstanbul", "istanbul; ISTANBUL; ıstanbul", ""},
		{"Diyarbakır", "diyarbakir; DİYARBAKIR", ""},
		{"Łódź", "lodz", ""},
		{"Hawaiʻi", "hawaii; hawai'i", ""},
		{"Đà Nẵng", "da nang; danang", ""},
		{"Lego™", "lego; ＬＥＧＯ", ""},
	}, match.Exact, match.Alias)
}

func TestPlurals(t *testing.T) {
	run(t, []trial{
		{"Apple", "apples", "applesauce"},
		{"Carrots", "carrot", ""},
		{"cherry", "cherries", "sherries"},
		{"tomato", "tomatoes; tomatos", "potatoes"},
		{"wolf", "wolves", ""},
		{"Geese", "goose", ""},
		{"mouse", "mice", "moose"},
		{"cactus", "cacti; cactuses", ""},
		{"ox", "oxen", ""},
		{"bird of paradise", "birds of paradise", ""},
		{"The Beatles", "beatle", ""},
		{"Chicago Bears", "chicago bear", "chicago bulls"},
		{"Psalms", "psalm", ""},
		{"Cirrus; ?Cloud", "cirrus clouds", "clouds"},
		{"Faroe Islands; ?Islands", "faroe island; faroes", "island"},
		{"Mars", "", "mar"},
		{"Wales", "", "wale"},
		{"Ares", "", "are"},
		{"Oman", "", "omen"},
		{"Paris", "", "pares"},
		{"Magnesium", "", "magnesia"},
		{"Ammonia", "", "ammonium"},
		{"Fife", "", "fives"},
		{"Rhea", "", "rheum"},
		{"bacterium", "bacteria", ""},
		{"princess", "princesses", "prince; princes"},
		{"Alien; Aliens", "alien", ""},
		{"Aliens; Alien", "aliens", ""},
		{"Alien; ~Aliens", "alien", "aliens"},
		{"^Alien", "the alien", "aliens"},
	}, match.Exact)
}

func TestNumbers(t *testing.T) {
	run(t, []trial{
		{"George III", "George 3; george the third; george the 3rd; george3; georgeiii; king george iii", "George II; george 4; george; iii; 3; georgeii"},
		{"Henry VIII", "henry 8th; henry eight", "Henry VII; henry viiii; henry 7; henryvii; henry the seventh; henry xiii; henry vlll"},
		{"The Godfather Part II", "godfather 2; godfather pt. two; the godfather ii", "The Godfather Part III; the godfather; godfather part"},
		{"Toy Story", "", "toy story 2; toy story ii; toy story i; toy story two"},
		{"Rocky II; Rocky", "rocky 2", "rocky iii; rocky 22"},
		{"1984", "nineteen eighty-four; MCMLXXXIV", "1985; 1948; 198; 19 84"},
		{"2001: A Space Odyssey", "two thousand and one a space odyssey", "2010 a space odyssey"},
		{"101 Dalmatians", "one hundred and one dalmatians; a hundred and one dalmatians", "102 dalmatians"},
		{"20,000 Leagues", "20000 leagues; twenty thousand leagues", "2000 leagues"},
		{"Fahrenheit 451", "fahrenheit four fifty one", "fahrenheit 911"},
		{"Ocean's Eleven", "oceans 11; ocean's xi", "oceans twelve; oceans seven"},
		{"7-Eleven", "seven eleven; 7 11; 711", ""},
		{"Apollo 13", "apollo thirteen; apollo xiii", "apollo 31; apollo thirty; apollo 1 3"},
		{"The Sixth Sense", "6th sense", "the sixtieth sense; the fifth sense"},
		{"Super Bowl XL", "super bowl 40", "super bowl xi; super bowl lx"},
		{"Mambo No. 5", "mambo #5; mambo number five; mambo 5", "mambo no 6"},
		{"Windows 3.1", "windows three point one", "windows 31"},
		{"15", "fifteen", "1.5; -15; fifty"},
		{"-40; 40", "minus forty", ""},
		{"Seven", "7; vii", "eleven; sever"},
		{"second; metre", "seconds", "2; two"},
		{"Xi; Pi; 11th", "xi", ""},
		{"Xi", "", "11; x"},
		{"X", "x", "10; xx; z"},
		{"X-Men", "xmen; x men", "10 men; men"},
		{"Vitamin C", "vitamin c", "vitamin 100; vitamin d; vitamin k; vitamin"},
		{"Vitamin B12", "vitamin b 12", "vitamin b2; vitamin b"},
	}, match.Exact)
}

func TestSymbolsAndSmallWords(t *testing.T) {
	run(t, []trial{
		{"C; C++; C#", "c", "d; cc"},
		{"C++; C; C#", "c++; c plus plus; C ++", "c+"},
		{"C#; C; C++", "c#; c sharp; C♯", "f#"},
		{"C++", "", "c; c#"},
		{"C", "", "c++; c#"},
		{"A+; A-; AB+", "a+; a plus", "a; plus; b+; +"},
		{"A-; A+", "a-; a minus", "a"},
		{"A major; B major", "a major", "major; c major"},
		{"Disney+", "disney; disney plus", "plus"},
		{"!!!; ?!", "!!!; ! ! !", "!; !!; ...; "},
		{"÷; ×; +", "÷", "/; -"},
		{"❤️; 💙", "❤", "💚"},
		{"P!nk", "pink; p!nk", "punk"},
		{"Ke$ha", "kesha", ""},
		{"Panic! at the Disco", "panic @ the disco", "disco"},
		{"The The", "the the; thethe", "the; a"},
		{"The Who", "who", "the"},
		{"It", "it", "i; its; at"},
		{"A", "a", "the; an"},
	}, match.Exact)
}

func TestPeople(t *testing.T) {
	run(t, []trial{
		{"people; Ludwig van Beethoven", "beethoven; van beethoven; ludwig beethoven; Beethoven, Ludwig; l van beethoven", "ludwig; van; ludwig van; karl van beethoven"},
		{"people; Johannes van der Waals", "waals; van der waals; vanderwaals", "der; van der"},
		{"people; Vincent van Gogh", "van gogh; gogh", "theo van gogh"},
		{"people; Muammar al-Gaddafi", "gaddafi; al gaddafi; muammar gaddafi", "al"},
		{"people; Johann Sebastian Bach", "bach; johann bach; J.S. Bach; js bach; johann s bach", "johann; sebastian; johann christian bach; jc bach"},
		{"people; John F. Kennedy", "kennedy; john kennedy; john fitzgerald kennedy; president kennedy; JF Kennedy", "robert kennedy; john; f; john g kennedy"},
		{"people; J. R. R. Tolkien", "tolkien; jrr tolkien; J.R.R. Tolkien", "christopher tolkien"},
		{"people; George H. W. Bush", "george bush; george hw bush; bush", "george w bush; georgewbush; jeb bush"},
		{"people; George W. Bush", "", "george h w bush; george hw bush; kate bush"},
		{"people; John Adams", "", "john quincy adams; john q adams; samuel adams; adam"},
		{"people; John Adams; John Quincy Adams", "john adams", ""},
		{"people; John Adams; ~Samuel Adams", "adams", "samuel adams"},
		{"people; Martin Luther King Jr.", "king; martin luther king; martin luther king, junior; dr king; king jr", "jr; martin luther; martin luther king sr"},
		{"people; Robert Downey Jr.", "downey; robert downey", "robert downey sr; robert downey senior"},
		{"people; Martin Luther King", "martin luther king jr", ""},
		{"people; Daniel Day-Lewis", "day lewis; day-lewis", "day; lewis; daniel"},
		{"people; Gabriel García Márquez", "garcia marquez; marquez", "gabriel"},
		{"people; Sinéad O'Connor", "oconnor; o connor", "o"},
		{"people; Sir Isaac Newton", "isaac newton; newton", "sir; sir isaac"},
		{"people; Elton John", "sir elton john; john", "king john; elton"},
		{"people; Queen Victoria", "victoria", "queen"},
		{"people; King Charles III", "charles iii; charles 3", "prince charles; charles; charles ii"},
		{"people; Pope John Paul II", "john paul ii; john paul the second", "paul; ii; john paul i; john ii"},
		{"people; Malcolm X", "malcolm x", "x; malcolm"},
		{"people; Ivan the Terrible", "ivan terrible", "terrible; ivan; the terrible"},
		{"people; Catherine of Aragon", "aragon", "catherine; of aragon of cleves"},
		{"people; Joan of Arc", "", "arc; joan"},
		{"people; Xi Jinping", "xi; jinping xi", "11"},
		{"people; Mao Zedong", "mao; chairman mao", ""},
		{"people; Kim Jong-un", "kim", "kim jong il"},
		{"people; Kim Kardashian", "kardashian", "kim"},
		{"people; Jet Li", "li", "51; jet 51"},
		{"people; Sue Park", "s park", "spark"},
		{"people; Margaret Thatcher=Iron Lady", "the iron lady; mrs thatcher", "lady"},
		{"people; Muhammad Ali=Cassius Clay", "clay; ali", "cassius"},
		{"Abraham Lincoln", "", "lincoln"},
	}, match.Exact, match.Alias)
}

func TestOtherScripts(t *testing.T) {
	run(t, []trial{
		{"Αθήνα", "ΑΘΗΝΑ; αθηνα", "Θήβα"},
		{"Οδυσσεύς", "ΟΔΥΣΣΕΥΣ; οδυσσευσ", ""},
		{"Орёл", "орел; ОРЁЛ", ""},
		{"people; Лев Николаевич Толстой", "толстой; лев толстой; Л. Н. Толстой", "лев; алексей толстой"},
		{"Пётр I", "петр 1", "петр ii; петр 3"},
		{"Ё; Е; Й; И", "ё; Ё", "э"},
		{"Е; Ё", "е", ""},
		{"北京; 南京", "北京; 北 京; 北京。", "东京; 北; 京; 北京南京"},
		{"中华人民共和国", "", "中华人民共和; 中华民国; 中华人名共和国"},
		{"富士山; ?山", "富士", "山"},
		{"東京; ?都", "東京都", "京都"},
		{"ピカチュウ", "ぴかちゅう; ﾋﾟｶﾁｭｳ", "ライチュウ"},
		{"かき; かぎ", "かき", ""},
		{"オーストラリア", "", "オーストリア"},
		{"서울", "서울; \u1109\u1165\u110b\u116e\u11af", "서산"},
		{"दिल्ली", "दिल्ली", "दल"},
		{"مُحَمَّد", "محمد", ""},
	}, match.Exact)
}

func TestFold(t *testing.T) {
	for text, want := range map[string]string{
		"Côte d’Ivoire!":       "cote d ivoire",
		"  AC/DC -- Live  ":    "ac dc live",
		"Straße ÆON Þór":       "strasse aeon thor",
		"ΟΔΥΣΣΕΎΣ οδυσσεύς":    "οδυσσευσ οδυσσευσ",
		"İzmir ılık":           "izmir ilik",
		"ﾊﾞｽ、東京":               "ばす 東京",
		"zero\u200bwidth\xff!": "zerowidth",
		"@[`{!!!":              "",
	} {
		assert.Equal(t, want, match.Fold(text), text)
	}
}

func TestPartsOfTitlesAndNames(t *testing.T) {
	run(t, []trial{
		{"2001: A Space Odyssey", "2001 space odyssey", "2010 space odyssey"},
		{"To Kill a Mockingbird", "to kill mockingbird", ""},
		{"Hepatitis A virus", "", "hepatitis virus"},
		{"9½ Weeks", "9 1/2 weeks", "91/2 weeks"},
		{"people; William Pitt the Younger", "pitt; william pitt; pitt the younger", "pitt the elder; younger; william"},
	}, match.Exact)
}

func TestOtherFirstNamesGoToTheHost(t *testing.T) {
	for entry, near := range map[string]string{
		"abe lincoln": "Abraham Lincoln", "john quincy adams": "John Adams", "mary lincoln": "", "lincoln adams": "",
	} {
		verdict := judgeOne("people; Abraham Lincoln; John Adams", entry)
		assert.False(t, verdict.Counts, entry)
		assert.Equal(t, near, verdict.Near, entry)
	}
}
