# German. See en/rules.yaml for the form. ä, ö, ü and ß are written a, o, u and ss.

articles: der die das den dem des ein eine einen einem einer
definite: der die das den dem des
borrowed: the
and: und u. u
fillers: und der die das den dem des von vom $ £ € ¥ ¢
instalments: teil band folge episode kapitel nummer
small_words: der die das den dem des und von vom im in am an auf mit zum zur
other_name: [oder, auch, bzw., alias, aka]
few_words: true
inflections: >
  en/e en/t en/st en/et en/est en/te en/ten en/ter en/end en/ende n/t n/te n/nd n/nde /e /en /er /es /em /s /n /in /innen
symbols: {and: und, percent: prozent, degrees: grad, number: nummer, point: punkt}

abbreviations:
  anywhere:
    {st: sankt, skt: sankt, saint: sankt, hl: heilige, dr: doktor, prof: professor, jr: junior, jun: junior,
     sr: senior, sen: senior, str: strasse, bd: band, rep: republik, gebr: gebruder, vs: gegen, mt: mount}
  inside: {u: und, and: und}
  before_number: {nr: nummer}

numbers:
  cardinals:
    {0: "null", 1: ein eins eine, 2: zwei zwo, 3: drei, 4: vier, 5: funf fuenf, 6: sechs, 7: sieben, 8: acht, 9: neun,
     10: zehn, 11: elf, 12: zwolf zwoelf, 13: dreizehn, 14: vierzehn, 15: funfzehn fuenfzehn, 16: sechzehn,
     17: siebzehn, 18: achtzehn, 19: neunzehn, 20: zwanzig, 30: dreissig, 40: vierzig, 50: funfzig fuenfzig,
     60: sechzig, 70: siebzig, 80: achtzig, 90: neunzig, 100: hundert, 1000: tausend, 1000000: million millionen}
  ordinals:
    {1: erste, 2: zweite, 3: dritte, 4: vierte, 5: funfte fuenfte, 6: sechste, 7: siebte siebente, 8: achte, 9: neunte,
     10: zehnte, 11: elfte, 12: zwolfte zwoelfte, 13: dreizehnte, 14: vierzehnte, 15: funfzehnte fuenfzehnte,
     16: sechzehnte, 17: siebzehnte, 18: achtzehnte, 19: neunzehnte, 20: zwanzigste, 30: dreissigste, 40: vierzigste,
     50: funfzigste fuenfzigste, 60: sechzigste, 70: siebzigste, 80: achtzigste, 90: neunzigste, 100: hundertste,
     1000: tausendste}
  inflections: [r, s, n, m]
  suffixes: {te: "", ter: "", tes: "", ten: "", ste: "", ster: "", sten: ""}
  glued: und
  thousands: ". "
  not_alone: achter

dates:
  months:
    [januar jan janner, februar feb, marz mar mrz maerz, april apr, mai, juni junior, juli jul, august aug,
     september sep sept, oktober okt, november nov, dezember dez]

same_names:
  - [Erster Weltkrieg, Weltkrieg 1, 1. WK, WK 1, WKI, WW 1, WWI]
  - [Zweiter Weltkrieg, Weltkrieg 2, 2. WK, WK 2, WKII, WW 2, WWII]
  - [Vereinigte Staaten von Amerika, Vereinigte Staaten, USA]
  - [Sowjetunion, UdSSR]

plurals:
  regular: >
    /e /en e/en el/eln er/ern a/as o/os i/is u/us y/ys in/innen nis/nisse bus/busse
  # The plural in -er belongs to few words, and on a town's name it makes a townsman.
  irregular: >
    /s um/en um/a us/en us/een us/i a/en o/i os/en on/a al/alien as/anten mann/leute saal/sale ei/eier amt/amter bad/bader
    band/bander bild/bilder blatt/blatter brett/bretter buch/bucher dach/dacher dorf/dorfer fach/facher fass/fasser
    feld/felder geist/geister geld/gelder gesicht/gesichter gespenst/gespenster glas/glaser glied/glieder gott/gotter
    grab/graber gras/graser gut/guter haus/hauser holz/holzer horn/horner huhn/huhner kalb/kalber kind/kinder
    kleid/kleider korn/korner kraut/krauter lamm/lammer bundesland/bundeslander licht/lichter lied/lieder loch/locher
    mal/maler mann/manner maul/mauler mund/munder nest/nester rad/rader rand/rander rind/rinder schild/schilder
    schloss/schlosser schwert/schwerter ski/skier strauch/straucher tuch/tucher volk/volker wald/walder wort/worter
    wurm/wurmer
  adjectives: e/er e/es e/en er/es er/en es/en
  no_plurals: eis reise kuchen polen mais gras preis hals wachs fels kurs mars essen wagen rochen
  compounds: true
  agree: true
  umlauts: {ae: a, oe: o, ue: u}

people:
  particles: >
    von vom van zu zum zur de der den del della di da du des la le los dos ten ter al el bin ibn ben st sankt mac
  civil_titles: >
    herr frau dr doktor prof professor sir lord lady prasident kanzler kanzlerin bundeskanzler bundeskanzlerin general
    kapitan graf grafin freiherr baron
  royal_titles: >
    konig koenig konigin koenigin kaiser kaiserin prinz prinzessin furst herzog zar zarin papst pharao queen sankt st hl
    heilige heiliger
  generations: jr jun junior sr sen senior
  seniorities: altere jungere

spelling:
  keyboard: [qwertzuiopu, asdfghjkloa, yxcvbnm]
  sounds:
    - f v ph ff pf
    - w v
    - k c q ck ch cc kk
    - s ss
    - z C tz ts zz
    - t d dt th tt
    - x ks cs gs
    - g ch
    - j G y
    - i y ie ih ee
    - e a ae ee eh
    - a aa ah ae
    - o oo oh oe
    - u y ou uh ue
    - ei ai ey ay
    - eu au oi oy
  same: iy
  alike: dt bp bv bw fv vw gk gq gc mn gj jy ji cs ck sz xs
  silent: {inside: h, last: h}
  families: ckqszx gj pfv dt
  # Doubled consonants shorten a vowel, so Ratte and Rate differ.
  said: >
    ^h=h ^ch[rloa]=k tsch=tS sch=S sh=S chs=ks ch=X ph=f th=t dt=t d$=t b$=p ig$=iX g$=k ck=kk qu=kw x=ks tz=ts
    c[eiy]=ts c=k z=ts v=f ai=ei ay=ei ey=ei ie=i y=i aa=a ee=e oo=o ae=e oe=o h[aeiou]=h h=
  keeps_doubles: true
