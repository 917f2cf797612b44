# English. Words are in lower case and without accents, with spaces between them.
# The Go types in language.go, plurals.go, phrase and spelling say what each key does.

articles: the a an
definite: the
after_letter: plus minus sharp flat major minor positive negative
and: and
fillers: and the of $ £ € ¥ ¢
instalments: part volume episode chapter number
small_words: the and of to in on at it is for with
loose_words: a an or by from his who that
no_slips: she
other_name: [or, aka, a.k.a., also known as, also called, also, alias]
inflections: /s

abbreviations:
  anywhere:
    {mt: mount, dr: doctor, mr: mister, jr: junior, jnr: junior, sr: senior, snr: senior, ft: fort, vs: versus,
     bros: brothers, pt: part, vol: volume, ep: episode, ave: avenue, blvd: boulevard, rd: road, sq: square,
     st: saint, ste: sainte, utd: united, capt: captain, sgt: sergeant, prof: professor, rep: republic,
     luv: love}
  first: {n: north, s: south, e: east, w: west}
  inside: {n: and, v: versus, u: you, ur: your}
  last: {st: street, ln: lane, pl: place, u: you}
  before_number: {no: number}

numbers:
  cardinals:
    {0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven,
     12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen,
     20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety, 100: hundred,
     1000: thousand, 1000000: million}
  ordinals:
    {0: zeroth, 1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth,
     10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth,
     17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth, 40: fortieth, 50: fiftieth,
     60: sixtieth, 70: seventieth, 80: eightieth, 90: ninetieth, 100: hundredth, 1000: thousandth, 1000000: millionth}
  suffixes: {st: "1", nd: "2", rd: "3", th: ""}
  not_alone: second

dates:
  months:
    [january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept,
     october oct, november nov, december dec]
  month_first: true

same_names:
  - [World War I, First World War, WWI, WW 1]
  - [World War II, Second World War, WWII, WW 2]
  - [United States of America, United States, USA, US]
  - [United Kingdom, UK]
  - [Soviet Union, USSR]

plurals:
  regular: /s s/ses x/xes z/zes ch/ches sh/shes o/oes y/ies
  irregular: >
    f/ves fe/ves man/men us/i um/a non/na sis/ses a/ae eau/eaux ix/ices ex/ices mouse/mice louse/lice goose/geese
    foot/feet tooth/teeth child/children person/people ox/oxen
  # Magnesia is not several of magnesium, nor fives of a fife.
  unrelated: >
    aluminum ammonium belief bra bus curium deaf disbelief ex fife grief hum magnesium minus motif mum pelf prof pus
    reef relief rheum rife safe serf strife suffix tantrum trivium tum vex waif yum

people:
  particles: >
    van von de der den del della di da du des la le los las dos das do ten ter zu af al el bin ibn ben st saint mac
  of: of
  civil_titles: >
    mr mister mrs ms miss dr doctor prof professor sir dame lord lady president general captain admiral senator
    chancellor chairman reverend
  royal_titles: king queen prince princess emperor empress tsar czar kaiser pharaoh pope saint st
  generations: jr jnr junior sr snr senior
  seniorities: elder younger

spelling:
  keyboard: [qwertyuiop, asdfghjkl, zxcvbnm]
  # A row for each sound, with its spellings here and in the usual transliterations. Soft c and g are C and G.
  sounds:
    - f ph ff pf gh
    - k c q ck ch cc kh qu cq kk
    - s C z ss sc ps zz
    - sh ch ti ci ce si sc sz cz
    - j G dg dj di zh ge gi dz
    - x ks cs
    - z ts tz
    - n kn gn
    - r wr
    - i y ee ea ie ei ey
    - e ae oe ea ee
    - u oo ou ew ue eu ui
    - a ai ay ei ey ae au
    - o oa ow au aw ou oe
  same: iy
  alike: dt bp bv fv vw gk gq gc mn gj jy ji cs ck sz xs xz uw
  silent: {inside: h, last: he}
  families: ckqszx gj pf mn
  # How a word is said. At each letter the first rule that fits is used: ^ is the word's start, $ its end,
  # [..] the letter that must follow, and (..) the one that must come before.
  # A capital is a long vowel or a sound with no letter.
  said: >
    ^great=grAt break=brAk steak=stAk ^bear=bAr ^pear$=pAr wear=wAr ^thom=tom ^thai=tA ^thym=tIm
    ^dying=dIing ^lying=lIing ^tying=tIing ^vying=vIing
    sth=st tth=T dt=t tz=ts (dfklpt)ies$=Iz aigh=A ous$=uz
    ^mc=mak ^kn=n ^gn=n ^pn=n ^ps=s ^wr=r ^wh=w ^x=z ^h=h ^y[aeiou]=y mb$=m mn$=m sch=S sh=S chr=kr chl=kl ch=C ph=f
    gue$=g que$=k th=T ck=k cq=k qu=kw q=k x=ks sc[eiy]=s c[eiy]=s c=k dg=j gg=g (n)gu[aei]=gw g[eiy]=j igh=I gh$=
    gh=g h= ss=s (cfkpt)s=s s$=z (aeiouy)s[aeiouy]=z
    eigh=A ai=A ay=A ey$=i ie$=i ee$=i ey=A ee=E ea=E ie=E ei=E oa=O oe=O ow$=O oo=U ew=U ue=U eu=U ui=U
    ou=W ow=W au=Q aw=Q oi=Y oy=Y y=i o$=O (bcdfgkptz)le$=el
  # An e that ends a word is silent, and makes the vowel before it long.
  long_by_e: true
  # After these sounds a vowel has the stress, so commend is not heard as command.
  weak_prefixes: [kol, kom, kon, in, im]
