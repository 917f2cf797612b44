package form

import "slices"

// originsOf gives, for each wanted item, the index of the old item that it stems from, or -1 for a new one.
func originsOf(old, wanted []any) []int {
	unused := map[any][]int{}
	for i, item := range old {
		unused[nameOf(item)] = append(unused[nameOf(item)], i)
	}
	origins, taken := make([]int, len(wanted)), make([]bool, len(old))
	for i, item := range wanted {
		origins[i] = -1
		if same := unused[nameOf(item)]; len(same) > 0 {
			origins[i], unused[nameOf(item)], taken[same[0]] = same[0], same[1:], true
		}
	}
	// An item with a new name is the old one that stood in its place.
	next := 0
	for i := range origins {
		if origins[i] < 0 && next < len(old) && !taken[next] {
			origins[i], taken[next] = next, true
		}
		if origins[i] >= 0 {
			next = origins[i] + 1
		}
	}
	return origins
}

func nameOf(item any) any {
	if entry, isEntry := item.(Form); isEntry {
		return entry[name.key]
	}
	return item
}

// Merge gives the value that holds both my change and theirs, each made from base. All are tidy.
// It fails if both changed the same text, or the same item of a list.
func Merge(base, mine, theirs any) (merged any, ok bool) {
	switch {
	case Same(base, theirs), Same(mine, theirs):
		return mine, true
	case Same(base, mine):
		return theirs, true
	}
	if baseItems, isList := base.([]any); isList {
		return mergeItems(baseItems, mine.([]any), theirs.([]any))
	}
	return nil, false
}

func mergeItems(base, mine, theirs []any) (merged []any, ok bool) {
	origins := originsOf(base, mine)
	kept := slices.DeleteFunc(slices.Clone(origins), func(origin int) bool { return origin < 0 })
	if !slices.IsSorted(kept) {
		return nil, false
	}
	merged = slices.Clone(theirs)
	find := func(item any) int { return slices.IndexFunc(merged, func(other any) bool { return Same(item, other) }) }
	for i, item := range base {
		now := slices.Index(origins, i)
		if now >= 0 && Same(item, mine[now]) {
			continue
		}
		switch at := find(item); {
		case at < 0:
			return nil, false
		case now < 0:
			merged = slices.Delete(merged, at, at+1)
		default:
			merged[at] = mine[now]
		}
	}
	for i, item := range mine {
		if origins[i] < 0 && find(item) < 0 {
			merged = append(merged, item)
		}
	}
	return merged, true
}
