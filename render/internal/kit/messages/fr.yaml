print: Imprime à 100% (taille réelle), en recto seul
tagline: Le jeu du savoir et des paris
scan: Scanne pour ouvrir l’arbitre, qui chronomètre et compte.
subjects: {one: "{1} sujet", other: "{1} sujets"}
questions: {one: "{1} question", other: "{1} questions"}
cards: {one: "{1} carte", other: "{1} cartes"}
end: Fin de partie
end.text: Le plus riche gagne.

rules: Règles {1}/{2}
setup: Mise en place
round: Une manche
tips: Bon à savoir
variants: Variantes
referee: Arbitre
referee.text: >-
  L’arbitre est une page pour téléphone qui chronomètre, compte et tranche les litiges. L’animateur l’ouvre depuis la
  page d’accueil d’antedeck. Tu y trouves une carte par son code ou son identifiant.
referee.linked: Arbitre
referee.linked.text: >-
  Le code QR d’une carte ouvre l’arbitre, une page pour téléphone qui chronomètre, compte et tranche les litiges.
  Il cache les réponses tant que tu ne les demandes pas.
nosleeve: Pas d’étui ?
nosleeve.text: Tiens plutôt une carte de règles derrière les cartes, et poses-en une autre dessus entre les manches.

lists: Listes
lists.motto: Mise sur la catégorie. Puis prouve que tu en sais le plus.
lists.facts: 2 à 6 joueurs ou équipes · 7 manches
lists.players: 2 à 6 joueurs
lists.chips: Jetons
lists.chips.text: >-
  Chacun prend une ardoise, un stylo et 47 en jetons : sept de 1, quatre de 5 et deux de 10. Le reste forme la banque.
lists.dealer: Donneur
lists.dealer.text: Le prochain à fêter son anniversaire donne en premier. Le jeu et la donne tournent en sens horaire.
lists.cards: Cartes réponses
lists.cards.text: >-
  Ce sont elles qui gardent le mieux le secret. Empile les sujets, seule la catégorie visible. Pose les réponses à
  part, code dessus, et ne retourne celle qui porte le code du sujet qu’au moment de compter.
lists.sleeve: Étui
lists.sleeve.text: >-
  Les cartes aux réponses au dos demandent l’étui. Glisses-en 7 sans regarder, recto vers la fenêtre, et pose-le
  fenêtre dessous. Pour compter, garde-le ainsi et fais sortir la carte de la fenêtre.
lists.booklet: Livret
lists.booklet.text: >-
  Empile les sujets, seule la catégorie visible. N’ouvre le livret que pour compter. Il montre aussi les réponses
  d’autres cartes : confie-le à quelqu’un qui ne joue pas.
lists.ante: Mise de départ
lists.ante.text: Chacun met 1 au pot.
lists.category: Catégorie
lists.category.text: >-
  Le donneur regarde le recto de la carte suivante et lit sa catégorie. Lui seul voit le sujet et le nombre de
  réponses. Personne ne voit les réponses.
lists.bet: Miser
lists.bet.text: >-
  Le donneur commence. Dis « parole » ou mise ; face à une mise, suis, relance à ton gré ou couche-toi. Le tour finit
  quand tous ont dit parole, ou que tous ont suivi la plus forte mise ou se sont couchés.
lists.write: Écrire
lists.write.text: >-
  Le donneur montre le sujet. Ceux qui restent ont 60 secondes pour noter des réponses en secret, puis retournent leur
  ardoise. Les erreurs ne coûtent rien.
lists.side: Paris annexes
lists.side.text: >-
  Pendant ce temps, un joueur couché peut parier sur un joueur en lice : écris son nom, retourne l’ardoise et pose 5
  dessus. S’il a le plus de bonnes réponses, même à égalité, la banque paie 5. Sinon, ou s’il se couche, elle prend
  les 5.
lists.again: Miser encore
lists.again.text: Le donneur commence, ou le suivant encore en lice.
lists.show: Montrer
lists.show.text: >-
  On découvre les ardoises, et ensuite seulement les réponses. Qui a le plus de bonnes réponses prend le pot. À égalité
  on le partage, et le reste va à la banque.
lists.folded: Tous couchés
lists.folded.text: Le dernier en lice prend aussitôt le pot, ardoises cachées. Les paris annexes sur lui gagnent.
lists.allin: Tapis
lists.allin.text: >-
  Si tu n’as pas de quoi suivre, fais tapis. Tu ne peux gagner que cette somme de chaque joueur ; le reste forme un pot
  à part pour les autres. Qui finit une manche sans jetons est éliminé.
lists.winning: Victoire
lists.winning.text: Gagne qui a le plus de jetons après 7 manches, ou qui reste seul. À égalité, on partage la victoire.

numbers: Nombres
numbers.motto: Personne ne sait. Parie sur la meilleure estimation.
numbers.facts: 2 à 7 joueurs ou équipes · 7 questions
numbers.players: 2 à 7 joueurs
numbers.pieces: Matériel
numbers.pieces.text: >-
  Installe le plateau. Chacun prend une ardoise, un stylo et les deux pions à sa lettre. Personne n’a d’argent au
  départ. Un joueur tient aussi la banque.
numbers.cards: Cartes réponses
numbers.cards.text: >-
  Ce sont elles qui gardent le mieux le secret. Pose 7 questions face cachée sur la carte de fin. Pose les réponses à
  part, code dessus, et ne retourne celle qui porte le code de la question qu’au moment de révéler.
numbers.sleeve: Étui
numbers.sleeve.text: >-
  Les cartes aux réponses au dos demandent l’étui. Glisses-y 7 questions sans regarder, recto vers la fenêtre, et la
  carte de fin derrière. Pour révéler, tiens-le fenêtre dessous et fais sortir la carte de la fenêtre.
numbers.booklet: Livret
numbers.booklet.text: >-
  Pose 7 questions face cachée sur la carte de fin. N’ouvre le livret que pour révéler. Il montre aussi les réponses
  d’autres cartes : confie-le à quelqu’un qui ne joue pas.
numbers.nomat: Pas de plateau ?
numbers.nomat.text: >-
  Dessine huit cases en ligne. La première, « Toutes trop hautes », paie 6:1. Les autres paient 5:1, 4:1, 3:1, 2:1,
  3:1, 4:1 et 5:1.
numbers.guess: Estimer
numbers.guess.text: >-
  Lis la question suivante. Chacun a 30 secondes pour écrire un nombre en secret. Tous le montrent en même temps.
numbers.centered: Placer
numbers.centered.text: >-
  Range les estimations sur le plateau, la plus petite à gauche. Celles qui sont égales partagent une case et comptent
  pour une. En nombre impair, elles occupent le milieu, avec autant de chaque côté. En nombre pair, il reste vide.
numbers.offset: Placer
numbers.offset.text: >-
  Range les estimations sur le plateau, la plus petite à gauche. Celles qui sont égales partagent une case et comptent
  pour une. En nombre impair, le milieu reste vide ; en nombre pair, il est occupé. Celle en plus va à gauche.
numbers.wager: Parier
numbers.wager.text: >-
  Chacun a 30 secondes pour poser ses deux pions sur une case ou les répartir sur deux. Tu peux parier sur n’importe
  quelle estimation, ou qu’elles sont toutes trop hautes.
numbers.reveal: Révéler
numbers.reveal.text: >-
  Regarde seulement alors la réponse, et lis-la. L’estimation la plus proche sans la dépasser gagne. Si toutes la
  dépassent, la case « Toutes trop hautes » gagne.
numbers.pay: Payer
numbers.pay.text: >-
  Chaque pion sur la case gagnante rapporte 100 fois sa cote : deux pions à 3:1 rapportent 600. Qui a trouvé le nombre
  exact gagne 300 de plus. Chacun reprend ses pions.
numbers.none: Ardoise vide
numbers.none.text: Qui n’a rien écrit peut quand même parier. Les pions posés trop tard ne rapportent rien.
numbers.winning: Victoire
numbers.winning.text: >-
  La partie s’arrête quand la carte de fin apparaît. Le plus riche gagne, et à égalité le plus jeune.
numbers.bonus: Bonus
numbers.bonus.text: Les 300 vont à qui a écrit l’estimation gagnante, exacte ou non.
numbers.stakes: Enjeux
numbers.stakes.text: >-
  Glisse de l’argent gagné sous tes pions. Un enjeu gagnant revient avec sa cote : 200 à 3:1 rapportent 600 de plus.
  Un enjeu perdant va à la banque.

board: Ardoise
board.caption: "Listes : ardoises. Sous pochette transparente, elles s’utilisent au feutre effaçable"
board.name: Nom
board.correct: Justes
chips.caption: "Listes : jetons. Chacun en prend sept de 1, quatre de 5 et deux de 10 ; le reste forme la banque"
money.caption: "Nombres : l’argent de la banque"
pieces.caption: "Nombres : la carte de fin, et deux pions et une ardoise par joueur"
guess: Mon estimation

mat: "Nombres : le plateau"
mat.left: "Nombres : le plateau, moitié gauche. Pose les deux moitiés côte à côte"
mat.right: "Nombres : le plateau, moitié droite. Pose les deux moitiés côte à côte"
mat.smaller: Estimations basses
mat.larger: Estimations hautes
mat.earns: Chaque pion rapporte {1}
mat.high: Toutes trop hautes
mat.high.text: Gagne si toutes les estimations dépassent
mat.middle: Milieu
mat.guess: Estimation
mat.tokens: Pions

score: Feuille de scores
score.caption: La feuille de scores. Imprimes-en une par soirée
score.date: Date
score.player: Joueur ou équipe
score.lists: Jetons après chaque manche
score.numbers: Argent après chaque question
score.place: Rang
score.points: Points
score.points.text: >-
  Dans une soirée de plusieurs parties, chacune te donne un point pour avoir joué, et un par joueur ou équipe derrière
  toi. Qui a le plus de points gagne la soirée.

sleeve: L’étui
sleeve.caption: L’étui, pour les cartes aux réponses au dos. Prends un carton opaque
sleeve.secret: Pas de triche
sleeve.secret.text: Les réponses sont derrière.
sleeve.done: L’étui terminé, côté fenêtre
sleeve.cut: Découpe
sleeve.cut.text: Découpe le long du trait plein.
sleeve.fold: Plie
sleeve.fold.text: >-
  Marque les tirets avec une règle et une pointe émoussée, puis plie-les tous vers l’arrière. Cela forme une paroi et
  un rebord sur trois côtés. L’ouverture entre les rebords est la fenêtre.
sleeve.glue: Colle
sleeve.glue.text: Encolle les deux carrés gris et presse dessus le rebord du bas.
sleeve.use: Utilise
sleeve.use.text: >-
  Glisse par le haut les cartes d’une partie, recto vers la fenêtre. Le donneur peut alors lever et lire une carte, et
  les autres ne voient que l’étui. Les cartes d’une même liste vont ensemble.

box.of: Boîte {1} sur {2}
box.answers: Réponses {1} à {2}
box.steps: >-
  Imprime à 100% (taille réelle) sur du carton. Découpe le long du trait plein. Marque les tirets et plie-les vers
  l’arrière. {1} En bas, rabats les deux petites languettes, puis la grise, et colle le fond dessus.
box.whole: Colle la longue patte grise à l’intérieur du dos.
box.halves: Colle la longue patte grise de chaque moitié à l’intérieur de l’autre.
