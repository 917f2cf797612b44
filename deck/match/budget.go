package match

import (
	"bytes"
	"unicode/utf8"

	"github.com/antedeck/antedeck/deck/match/internal/lexicon"
	"github.com/antedeck/antedeck/deck/match/internal/spelling"
)

// How far a misspelling may stray, in the costs of package spelling.
const (
	// smallCost is too little to doubt an entry for.
	smallCost spelling.Cost = 100
	// What some plain slips cost. A light one is a swap, a lost vowel or a like sound.
	doubledLetter spelling.Cost = 25
	lostVowel     spelling.Cost = 45
	lightSlip     spelling.Cost = 50
	wrongVowel    spelling.Cost = 55
	lostConsonant spelling.Cost = 75
	// wrongFirstLetter is a change that neither its sound nor its key explains.
	wrongFirstLetter spelling.Cost = 150
	// tieMargin is the gap under which two answers fit equally well.
	tieMargin spelling.Cost = 15
	// closeMargin is how far past its budget a refused entry is still close.
	closeMargin spelling.Cost = 35
	// closeAsWord is how near another real word must be to be close.
	closeAsWord spelling.Cost = 140
	// A word has more room when the rest of the name vouches for it.
	contextBonus     spelling.Cost = 20
	leastInContext   spelling.Cost = 100
	oneEditInContext spelling.Cost = 135
	knownInContext   spelling.Cost = 50
	// budgetForTwoLetters allows only the same sound: Jet Lee, but not B+ for AB+.
	budgetForTwoLetters spelling.Cost = 40
	// budgetForVariants lets color stand for colour.
	budgetForVariants spelling.Cost = 75
	// budgetInOtherScripts is low because no word list tells that Ирландия is no slip for Исландия.
	budgetInOtherScripts spelling.Cost = 100
)

// ampleContext is how many right letters make any one slip in another word likely.
const ampleContext = 4

// Budgets by the number of letters. One wrong key is likelier than several
// edits of the same cost, which more often spell a different name.
var (
	budgetForOneEdit   = []spelling.Cost{3: 50, 4: 85, 5: 130, 6: 150, 7: 180, 8: 200}
	budgetForSeveral   = [...]spelling.Cost{3: 50, 4: 70, 5: 100, 6: 125, 7: 150, 8: 185, 9: 200, 10: 220}
	budgetWithFewWords = [...]spelling.Cost{3: 35, 4: 55, 5: 80, 6: 115, 7: 130, 8: 150}
	budgetWithNoWords  = []spelling.Cost{4: 25, 5: 40, 6: 45, 7: 50, 8: 75, 9: 80, 10: 100}
)

// budgetAsWord is the budget of a misspelling that is itself a word or a name.
var budgetAsWord = [...]spelling.Cost{lexicon.Obscure: 110, lexicon.Rare: 75, lexicon.Uncommon: 55, lexicon.Common: 0}

// budgetAsName is that of one that is a name and no word, by its letters. Long names seldom have rivals so near.
var budgetAsName = []spelling.Cost{6: lightSlip, 7: lightSlip, 8: lightSlip, 9: 90}

// budget is the most that typed may cost as a misspelling of meant.
func budget(typed, meant spelling.Word) spelling.Cost {
	letters := min(typed.Len(), meant.Len())
	if spelling.OneEditApart(typed, meant) {
		return max(byLetters(budgetForOneEdit, letters), severalEditsBudget(letters))
	}
	return severalEditsBudget(letters)
}

func severalEditsBudget(letters int) spelling.Cost {
	const perLetter, most = 12, 400
	last := len(budgetForSeveral) - 1
	if letters <= last {
		return budgetForSeveral[letters]
	}
	return min(most, budgetForSeveral[last]+perLetter*spelling.Cost(letters-last))
}

// byLetters reads a table whose last budget holds for any longer word.
func byLetters(budgets []spelling.Cost, letters int) spelling.Cost {
	return budgets[min(letters, len(budgets)-1)]
}

func budgetForFirstName(typed, meant spelling.Word) spelling.Cost {
	return severalEditsBudget(min(typed.Len(), meant.Len())) * 2
}

// searchLimit is the cost past which a pair can be neither a typo nor close.
func searchLimit(typed, meant spelling.Word) spelling.Cost {
	letters := min(typed.Len(), meant.Len())
	return max(byLetters(budgetForOneEdit, letters), severalEditsBudget(letters)+closeMargin, closeAsWord)
}

// wordBudget is the budget of one word of a name, beside context letters that are right.
func (l *List) wordBudget(typed, meant spelled, context int) spelling.Cost {
	allowed, letters := budget(typed.letters, meant.letters), min(typed.letters.Len(), meant.letters.Len())
	switch {
	case !l.lang.HasWords(): // any slip could be another word
		return min(allowed, byLetters(budgetWithNoWords, letters+context))
	case l.lang.FewWords && context == 0 && letters < len(budgetWithFewWords):
		return min(allowed, budgetWithFewWords[letters])
	case meant.letters.Len() <= 2:
		return budgetForTwoLetters
	case context >= ampleContext && spelling.OneEditApart(typed.letters, meant.letters):
		allowed = max(allowed+contextBonus, oneEditInContext)
	case context > 0:
		allowed = max(allowed+contextBonus, leastInContext)
	}
	if typed.key[0] >= utf8.RuneSelf {
		return min(allowed, budgetInOtherScripts)
	}
	return allowed
}

// budgetForEverydayWord is more than a name is allowed, unless what was typed is a well-known word.
func budgetForEverydayWord(s *slip, typed lexicon.Entry, allowed spelling.Cost) spelling.Cost {
	switch {
	case s.context > 0 || typed.Rarity > lexicon.Rare || len(s.typed.key) <= minTypoLetters:
		return 0
	case typed.Rarity != lexicon.Absent:
		return min(allowed, budgetAsWord[lexicon.Obscure])
	case s.isOneEdit():
		return allowed + closeMargin
	}
	return allowed + tieMargin
}

// knownWordBudget is budgetAsWord, raised by the letters of context around the
// word. Short words lie close together, so they get less: Mets is not Jets.
func (l *List) knownWordBudget(known lexicon.Entry, typed, meant string, context int) spelling.Cost {
	const perContextLetter, mostForContext, perLetterAlone, perLetterInContext = 5, 100, 14, 25
	letters := spelling.Cost(len(typed))
	allowed := budgetAsWord[known.Rarity]
	if known.Rarity == lexicon.Uncommon {
		allowed = min(allowed, perLetterAlone*letters)
	}
	if l.lang.FewWords {
		allowed = min(allowed, doubledLetter)
	}
	if known.Variant && l.isOtherSpelling(typed, meant) {
		allowed = max(allowed, budgetForVariants)
	}
	if context == 0 {
		return allowed
	}
	bonus := knownInContext + perContextLetter*spelling.Cost(context)
	if known.Ordinary { // a black beard is no black bear
		bonus -= 2 * perContextLetter
	}
	return min(allowed+min(mostForContext, bonus), perLetterInContext*letters)
}

// isOtherSpelling takes a typed word that the list marks as a variant: color for colour, or Bolivia for Bolivie.
func (l *List) isOtherSpelling(typed, meant string) bool {
	const minLetters = 5 // Elba is not the Elbe
	if l.lang.FewWords {
		return len(typed) >= minLetters
	}
	a, b := l.speller.Outline(typed), l.speller.Outline(meant) // favor is no flavor
	return l.known(meant).Variant && bytes.Equal(a.Consonants(), b.Consonants())
}
