package field

import "slices"

// Columns lists the columns that have each role.
type Columns map[Role][]int

// Settle gives columns their roles, with the unsure names standing in where no sure one does.
func Settle(roles []Role) Columns {
	c := Columns{}
	for i, role := range roles {
		if role != None {
			c[role] = append(c[role], i)
		}
	}
	// A lone "A" beside "Q" is the answer, not the first option.
	if len(c[Option]) == 1 && !c.Has(Answer, Answers, Correct, Member, Marks, Points) {
		c.promote(Option, Answer)
	}
	if c.Has(Prompt) {
		c.promote(Title, Category)
	} else {
		c.promote(Title, Prompt)
	}
	if !c.HasAnswers() && len(c[Value]) == 1 {
		c.promote(Value, Answer)
	}
	if !c.Has(Prompt) && c.Has(Answer, Answers, Member) {
		c.promote(Category, Prompt)
	}
	return c
}

func (c Columns) promote(from, to Role) {
	if c.Has(from) {
		c[to], c[from] = append(c[to], c[from][0]), c[from][1:]
	}
}

// Of gives the columns with any of the roles.
func (c Columns) Of(roles ...Role) []int {
	var columns []int
	for _, role := range roles {
		columns = append(columns, c[role]...)
	}
	return columns
}

// First gives the first column with the first of the roles that any has, or -1.
func (c Columns) First(roles ...Role) int {
	for _, role := range roles {
		if len(c[role]) > 0 {
			return c[role][0]
		}
	}
	return -1
}

// Has reports whether a column has any of the roles.
func (c Columns) Has(roles ...Role) bool {
	return c.First(roles...) >= 0
}

// Answering are the roles that give a card its answers, the surest first.
var Answering = []Role{Correct, Answer, Answers, Spellings, Member, Option}

// Describing are the roles that say more about a card.
var Describing = []Role{ID, Category, Scope, Unit, Note, Source, Tags, Kind, AsOf}

// HasAnswers reports whether a column has one of the Answering roles.
func (c Columns) HasAnswers() bool {
	return c.Has(Answering...)
}

// MakeCards reports whether there are both prompts and answers.
func (c Columns) MakeCards() bool {
	return c.Has(Prompt) && c.HasAnswers()
}

// Assign gives a role to these columns alone, and takes any other from them.
func (c Columns) Assign(role Role, columns ...int) {
	for other := range c {
		c[other] = slices.DeleteFunc(slices.Clone(c[other]), func(i int) bool { return slices.Contains(columns, i) })
	}
	c[role] = columns
}
