package validate

import (
	"fmt"
	"slices"
	"strings"
)

const ruleAllow = "unknown-allow"

// allowable names the warnings that a card can silence. Reading gives number and split-text.
var allowable = []string{
	ruleAliasInName, ruleAsOf, ruleCoarsePicture, ruleContinuation, ruleDuplicateAnswer, ruleDuplicateCard,
	ruleGiveaway, ruleInvisible, ruleLanguage, ruleLeftOff, ruleMisspelt, "number", rulePlaceholder, rulePromptCount,
	ruleSameCode, ruleShortList, "split-text", ruleStale, ruleTooLong, ruleUndated, ruleUnprintable,
}

func checkAllow(found *findings, c card, _ Options) {
	for _, name := range c.Allow {
		if !slices.Contains(allowable, strings.ToLower(name)) {
			found.warn(c.Card, c.PosOf("allow"), ruleAllow, fmt.Sprintf(
				"`%s` is not a warning that a card can allow; use one of %s", name, strings.Join(allowable, ", ")))
		}
	}
}
