# French. See en/rules.yaml for the form. œ is written oe.

articles: le la les l un une des du
definite: le la les l
borrowed: the
elided: l d
and: et
fillers: et de du des d le la les l $ £ € ¥ ¢
instalments: partie volume tome episode chapitre numero
small_words: le la les de du des et en au aux sur sous dans
loose_words: a un une
other_name: [ou, aussi, dit, dite, alias, aka]
accents: true
few_words: true
inflections: >
  /s /e /es al/aux er/e er/es er/ee er/ez er/a er/as er/ai er/at er/ant er/ent er/ons er/ais er/ait er/iez er/ions
  r/ra r/rai r/ras r/rez r/rons r/ront r/rions ir/i ir/is ir/it ir/isse ir/issant re/ez re/ait re/ant re/rez
symbols: {and: et, at: arobase, percent: pourcent, degrees: degres, sharp: diese, flat: bemol, minus: moins,
          number: numero}

abbreviations:
  anywhere:
    {st: saint, ste: saint, sainte: saint, sts: saints, stes: saintes, mt: mont, dr: docteur, pr: professeur,
     mr: monsieur, mme: madame, mlle: mademoiselle, jr: junior, bd: boulevard, av: avenue, vol: volume,
     rep: republique, vs: contre}
  inside: {and: et}
  before_number: {no: numero, n: numero}

numbers:
  cardinals:
    {0: zero, 1: un une, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf, 10: dix, 11: onze,
     12: douze, 13: treize, 14: quatorze, 15: quinze, 16: seize, 17: dixsept, 18: dixhuit, 19: dixneuf,
     20: vingt vingts, 30: trente, 40: quarante, 50: cinquante, 60: soixante, 70: soixantedix septante,
     71: soixanteetonze soixanteonze, 72: soixantedouze, 73: soixantetreize, 74: soixantequatorze, 75: soixantequinze,
     76: soixanteseize, 80: quatrevingts quatrevingt huitante octante, 90: quatrevingtdix nonante,
     91: quatrevingtonze, 92: quatrevingtdouze, 93: quatrevingttreize, 94: quatrevingtquatorze, 95: quatrevingtquinze,
     96: quatrevingtseize, 100: cent cents, 1000: mille, 1000000: million millions}
  ordinals:
    {1: premier premiere unieme ier iere ire, 2: deuxieme second seconde iie, 3: troisieme iiie, 4: quatrieme ive,
     5: cinquieme ve, 6: sixieme, 7: septieme viie, 8: huitieme viiie, 9: neuvieme ixe, 10: dixieme xe,
     11: onzieme xie, 12: douzieme xiie, 13: treizieme xiiie, 14: quatorzieme xive, 15: quinzieme xve,
     16: seizieme xvie, 17: dixseptieme xviie, 18: dixhuitieme xviiie, 19: dixneuvieme xixe, 20: vingtieme xxe,
     21: xxie, 30: trentieme, 40: quarantieme, 50: cinquantieme, 100: centieme, 1000: millieme}
  suffixes: {e: "", eme: "", em: "", ieme: "", er: "1", ere: "1", re: "1", nd: "2", nde: "2"}
  thousands: ". "
  not_alone: seconde

dates:
  months:
    [janvier janv jan, fevrier fevr fev, mars, avril avr, mai, juin, juillet juil, aout, septembre sep, octobre oct,
     novembre nov, decembre dec]

same_names:
  - [Première Guerre mondiale, Guerre mondiale 1, Guerre de 14-18, 14-18, 1 GM, WW 1, WWI]
  - [Seconde Guerre mondiale, Guerre mondiale 2, Guerre de 39-45, 39-45, 2 GM, WW 2, WWII]
  - [États-Unis d'Amérique, États-Unis, USA]
  - [Union soviétique, URSS]

plurals:
  regular: /s au/aux eu/eux ou/oux al/aux
  irregular: ail/aux oeil/yeux ciel/cieux monsieur/messieurs madame/mesdames
  no_plurals: paris cours fois mois pois fils mars sens
  agree: true

people:
  particles: de d du des la le van von der den del della di da los dos ten ter zu al el bin ibn ben st saint sainte mac
  civil_titles: >
    monsieur madame mademoiselle mr mme mlle dr docteur professeur president general marechal capitaine commandant
    cardinal abbe sir lord lady comte comtesse marquis
  royal_titles: roi reine prince princesse empereur imperatrice tsar pharaon pape saint sainte st ste
  generations: jr junior fils pere
  seniorities: ancien jeune

spelling:
  keyboard: [azertyuiop, qsdfghjklm, wxcvbn]
  sounds:
    - f ph ff
    - k c q qu ck ch cc cq
    - s C z ss sc
    - ch sh
    - j G ge dj
    - g gu
    - x ks cs cc
    - gn ni
    - y ll il
    - i y ee
    - e ai ei ay ey er et ez oe eu
    - o au
    - u ou oo w
    - an en am em
    - in im yn ym un
  same: iy
  alike: dt bp bv fv vw gk gq gc mn gj jy cs ck sz xs xz
  silent: {first: h, inside: h, last: hes}
  families: ckqszx gj pf
  # Accents are gone by now, so only endings that are silent whatever they held are dropped.
  said: >
    ch=S sh=S ph=f qu=k q=k ck=k sc[eiy]=s c[eiy]=s c=k gu[eiy]=g ge[ao]=j g[eiy]=j ss=s s$= x$= (aeiouy)s[aeiouy]=z
    x=ks h= eau=o au=o ain$=in ein$=in ain[cdgst]=in ein[cdgst]=in en[cdfgjqstv]=an em[bp]=an am[bp]=an ai=e ei=e
    oeu=eu y=i (aeiou)es$= (aeiou)e$= es$=e
