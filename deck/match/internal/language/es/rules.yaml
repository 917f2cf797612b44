# Spanish. See en/rules.yaml for the form. ñ is written n.

articles: el la los las un una unos unas
definite: el la los las
borrowed: the
and: y e
fillers: y e de del el la los las $ £ € ¥ ¢
instalments: parte volumen tomo episodio capitulo numero
small_words: el la los las de del en al con por
loose_words: a un una
other_name: [o, u, o bien, también, alias, aka]
accents: true
few_words: true
inflections: /s /es o/a o/as ar/a ar/e ar/o ar/as ar/es ar/an ar/en er/e er/o er/a er/en ir/e ir/o ir/a ir/en
symbols: {and: y, at: arroba, percent: porciento, degrees: grados, sharp: sostenido, flat: bemol, plus: mas,
          minus: menos, number: numero, point: punto}

abbreviations:
  anywhere:
    {santa: san, santo: san, sta: san, sto: san, st: san, sn: san, dr: doctor, dra: doctora, sr: senor, sra: senora,
     srta: senorita, jr: junior, avda: avenida, av: avenida, vol: volumen, cap: capitulo, rep: republica, gral: general,
     pto: puerto, cd: ciudad, ntra: nuestra, vs: contra}
  first: {s: san}
  inside: {and: y}
  before_number: {no: numero, n: numero, num: numero}

numbers:
  cardinals:
    {0: cero, 1: uno un una, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve, 10: diez,
     11: once, 12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciseis diezyseis, 17: diecisiete diezysiete,
     18: dieciocho diezyocho, 19: diecinueve diezynueve, 20: veinte, 21: veintiuno veintiun veintiuna, 22: veintidos,
     23: veintitres, 24: veinticuatro, 25: veinticinco, 26: veintiseis, 27: veintisiete, 28: veintiocho,
     29: veintinueve, 30: treinta, 40: cuarenta, 50: cincuenta, 60: sesenta, 70: setenta, 80: ochenta, 90: noventa,
     100: cien ciento, 200: doscientos doscientas, 300: trescientos trescientas, 400: cuatrocientos cuatrocientas,
     500: quinientos quinientas, 600: seiscientos seiscientas, 700: setecientos setecientas,
     800: ochocientos ochocientas, 900: novecientos novecientas, 1000: mil, 1000000: millon millones}
  ordinals:
    {1: primero primera primer, 2: segundo segunda, 3: tercero tercera tercer, 4: cuarto cuarta, 5: quinto quinta,
     6: sexto sexta, 7: septimo septima, 8: octavo octava, 9: noveno novena nono, 10: decimo decima,
     11: undecimo undecima decimoprimero decimoprimera, 12: duodecimo duodecima decimosegundo decimosegunda,
     13: decimotercero decimotercera, 14: decimocuarto decimocuarta, 15: decimoquinto decimoquinta,
     16: decimosexto decimosexta, 17: decimoseptimo decimoseptima, 18: decimoctavo decimoctava decimooctavo,
     19: decimonoveno decimonovena, 20: vigesimo vigesima, 100: centesimo centesima}
  # º and ª read as o and a, and ° is often typed for them.
  suffixes: {o: "", a: "", grados: "", er: "", ro: "", ra: "", do: "2", da: "2", to: "", ta: "", mo: "", ma: "",
             vo: "", va: "", no: "9", na: "9", ero: "", era: ""}
  thousands: ". "
  not_alone: segundo cuarto quinta

dates:
  months:
    [enero ene, febrero feb, marzo mar, abril abr, mayo may, junio jun, julio jul, agosto ago,
     septiembre setiembre sep sept, octubre oct, noviembre nov, diciembre dic]

same_names:
  - [Primera Guerra Mundial, Guerra Mundial 1, 1 GM, PGM, IGM, WW 1, WWI]
  - [Segunda Guerra Mundial, Guerra Mundial 2, 2 GM, SGM, IIGM, WW 2, WWII]
  - [Estados Unidos de América, Estados Unidos, EEUU, EUA, USA]
  - [Unión Soviética, URSS]

plurals:
  regular: /s z/ces l/les n/nes r/res d/des s/ses y/yes j/jes x/xes i/ies u/ues ch/ches m/mes b/bes
  no_plurals: paris martes pais tenis
  agree: true

people:
  particles: de del la las los y van von der den della di da du des le dos das do al el bin ibn ben san santa mac
  civil_titles: >
    senor senora sr sra don dona dr dra doctor doctora profesor profesora presidente presidenta general capitan sir lord
    lady fray sor padre
  royal_titles: rey reina principe princesa infanta emperador emperatriz zar faraon papa san santa santo sta sto
  generations: jr junior hijo
  seniorities: viejo joven
  middle_names: >
    alberto alejandro alfonso andres angel antonio carlos carmen cristina david eduardo elena emilio enrique eugenia
    felipe fernando francisco gabriel ignacio ines isabel javier jesus jose juan luis luisa manuel maria mario miguel
    pablo paul pedro rafael ramon rosa teresa armando amadeus sebastian wolfgang

spelling:
  keyboard: [qwertyuiop, asdfghjkln, zxcvbnm]
  sounds:
    - b v
    - k c q qu ck ch
    - s C z x sc ss
    - j G x
    - y ll hi
    - g gu hu w
    - f ph
    - x cc cs ks
    - n ni ny gn nh
    - ch sh tx
    - i y ee
    - u oo ou w
  same: iy bv
  alike: dt bp gk gq gc mn gj jy cs ck sz xs lr
  silent: {first: h, inside: h, last: h}
  families: ckqszx gj pf bv
  # As most speakers say it: z as s, and ll as y. Only r differs when it is doubled.
  said: >
    ch=C ll=y rr=R qu=k gu[ei]=g g[ei]=j c[ei]=s c=k z=s v=b x=ks ph=f hi[e]=y h= y$=i (bcdfgklmnprstv)y=i n[bvp]=m
