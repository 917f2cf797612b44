# Any language that has no folder: nothing here is English. See en/rules.yaml for the form.

fillers: "& $ £ € ¥ ¢"
symbols: {and: "&", at: "@", percent: "%", degrees: °, sharp: ♯, flat: ♭, plus: +, minus: "-", number: "#", point: .}

people:
  particles: van von de der den del della di da du des la le los las dos das do ten ter zu af al el bin ibn ben mac
  generations: jr sr

spelling:
  keyboard: [qwertyuiop, asdfghjkl, zxcvbnm]
  same: iy
  families: ckqszx gj pf
