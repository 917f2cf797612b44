package numerals

// words is what one language calls multipliers and units. All is in lower case and without accents.
type words struct {
	// powers gives the power of ten that a multiplier stands for.
	powers map[string]int
	// links may stand between a multiplier and a unit: 2 millions de km.
	links []string
	// units gives the names of a unit, in the singular, by its symbol.
	units map[string][]string
}

var wordsByLanguage = map[string]words{
	"en": {
		powers: map[string]int{
			"hundred": 2, "k": 3, "thousand": 3, "m": 6, "mn": 6, "mil": 6, "million": 6, "millions": 6,
			"b": 9, "bn": 9, "billion": 9, "billions": 9, "tn": 12, "trillion": 12,
		},
		units: map[string][]string{
			"mm": {"millimetre", "millimeter"}, "cm": {"centimetre", "centimeter"}, "m": {"metre", "meter"},
			"km": {"kilometre", "kilometer"}, "in": {"inch", `"`}, "ft": {"foot", "feet", "'"}, "yd": {"yard"},
			"mi": {"mile"}, "m2": {"square metre", "square meter", "sq m"},
			"km2": {"square kilometre", "square kilometer", "sq km"}, "ft2": {"square foot", "square feet", "sq ft"},
			"mi2": {"square mile", "sq mi"}, "ha": {"hectare"}, "ml": {"millilitre", "milliliter"},
			"l": {"litre", "liter"}, "g": {"gram", "gramme"}, "kg": {"kilogram", "kilo"}, "t": {"tonne", "ton"},
			"oz": {"ounce"}, "lb": {"pound"}, "s": {"second", "sec"}, "min": {"minute", "m"}, "h": {"hour", "hr"},
			"wk": {"week"}, "mo": {"month"}, "yr": {"year"}, "pt": {"point"}, "kcal": {"kilocalorie", "calorie"},
			"km/h": {"kilometres per hour", "kilometers per hour", "kph", "kmh"}, "mph": {"miles per hour"},
			"°": {"degree", "deg"}, "°c": {"degrees celsius", "°", "c"}, "°f": {"degrees fahrenheit", "°", "f"},
			"%": {"percent", "per cent"}, "$": {"dollar", "us dollar", "usd"}, "€": {"euro", "eur"},
			"£": {"pounds sterling", "pounds", "gbp"},
		},
	},
	"de": {
		powers: map[string]int{
			"hundert": 2, "k": 3, "tsd": 3, "tausend": 3, "mio": 6, "million": 6, "millionen": 6,
			"mrd": 9, "milliarde": 9, "milliarden": 9, "bio": 12, "billion": 12, "billionen": 12,
		},
		units: map[string][]string{
			"mm": {"millimeter"}, "cm": {"zentimeter"}, "m": {"meter"}, "km": {"kilometer"}, "m2": {"quadratmeter", "qm"},
			"km2": {"quadratkilometer", "qkm"}, "ha": {"hektar"}, "ml": {"milliliter"}, "l": {"liter"}, "g": {"gramm"},
			"kg": {"kilogramm", "kilo"}, "t": {"tonne"}, "s": {"sekunde", "sek"}, "min": {"minute"},
			"h": {"stunde", "std"}, "kcal": {"kilokalorie"}, "km/h": {"kilometer pro stunde", "stundenkilometer", "kmh"},
			"°": {"grad"}, "°c": {"grad celsius", "grad", "°"}, "%": {"prozent"}, "$": {"dollar"}, "€": {"euro", "eur"},
		},
	},
	"es": {
		powers: map[string]int{
			"k": 3, "mil": 3, "m": 6, "millon": 6, "millones": 6,
			"mil millones": 9, "millardo": 9, "millardos": 9, "billon": 12, "billones": 12,
		},
		links: []string{"de "},
		units: map[string][]string{
			"mm": {"milimetro"}, "cm": {"centimetro"}, "m": {"metro", "mt"}, "km": {"kilometro"},
			"m2": {"metros cuadrados"}, "km2": {"kilometros cuadrados"}, "ha": {"hectarea"}, "ml": {"mililitro"},
			"l": {"litro"}, "g": {"gramo"}, "kg": {"kilogramo", "kilo"}, "t": {"tonelada"}, "s": {"segundo", "seg"},
			"min": {"minuto"}, "h": {"hora"}, "kcal": {"kilocaloria"}, "km/h": {"kilometros por hora", "kmh"},
			"°": {"grado"}, "°c": {"grados celsius", "grados centigrados", "°"}, "%": {"por ciento"},
			"$": {"dolar"}, "€": {"euro", "eur"},
		},
	},
	"fr": {
		powers: map[string]int{
			"k": 3, "mille": 3, "m": 6, "million": 6, "millions": 6,
			"md": 9, "mds": 9, "mrd": 9, "milliard": 9, "milliards": 9, "billion": 12, "billions": 12,
		},
		links: []string{"de ", "d'"},
		units: map[string][]string{
			"mm": {"millimetre"}, "cm": {"centimetre"}, "m": {"metre"}, "km": {"kilometre"}, "m2": {"metres carres"},
			"km2": {"kilometres carres"}, "ha": {"hectare"}, "ml": {"millilitre"}, "l": {"litre"}, "g": {"gramme"},
			"kg": {"kilogramme", "kilo"}, "t": {"tonne"}, "s": {"seconde", "sec"}, "min": {"minute", "mn"}, "h": {"heure"},
			"kcal": {"kilocalorie"}, "km/h": {"kilometres par heure", "kmh"}, "°": {"degre"},
			"°c": {"degres celsius", "°"}, "%": {"pour cent"}, "$": {"dollar"}, "€": {"euro", "eur"},
		},
	},
}

// Billion, for one, is not the same number everywhere.
var wordsOfAnyLanguage = words{powers: map[string]int{"k": 3}}

var pluralEndings = []string{"", "s", "es", "e", "n", "en"}
