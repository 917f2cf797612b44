sheet: "Sheet {1}/{2}"
front: "Sheet {1}/{2}, front"
back: "Sheet {1}/{2}, back"
print: "Print at 100% (actual size), {1}"
long: two-sided, flip on long edge
short: two-sided, flip on short edge
fold: one-sided; fold on the dashes, glue, then cut
manual: one-sided; the backs start at page {1}
answers: "Answer cards: cut as one stack"
