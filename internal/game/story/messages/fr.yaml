number: "{1}"
and: "{1} et {2}"
bank: la banque
all-in: "{1} (tapis)"
round: Manche {1} sur {2}
place.one: "{1}er"
place.two: "{1}e"
place.few: "{1}e"
place.other: "{1}e"
wealth.lists: Jetons
wealth.numbers: Argent
total.lists:
  one: "{1} jeton"
  other: "{1} jetons"
total.numbers: "{1}"

aim.lists:
  one: Parie des jetons que tu en citeras le plus. Qui a le plus de jetons après {1} manche gagne.
  other: Parie des jetons que tu en citeras le plus. Qui a le plus de jetons après {1} manches gagne.
aim.numbers:
  one: Estime un nombre, puis mise sur la meilleure estimation. Qui a le plus d’argent après {1} question gagne.
  other: Estime un nombre, puis mise sur la meilleure estimation. Qui a le plus d’argent après {1} questions gagne.

phase.first-betting: Premières mises
phase.write: Cites-en le plus possible
phase.second-betting: Dernières mises
phase.guess: Fais ton estimation
phase.wager: Mise sur la meilleure estimation
phase.reveal: Le résultat
phase.over: Classement final

help.first-betting: Qui en citera le plus dans cette catégorie gagnera le pot. Mise si tu y crois.
help.write: Ceux qui restent en jeu écrivent leurs réponses en secret. Qui en a le plus gagne le pot.
help.second-betting: Mise si tu crois que ton ardoise, encore secrète, est la meilleure, ou bluffe.
help.guess: Chacun estime en secret. L’estimation la plus proche sans dépasser gagne.
help.wager: Mise sur l’estimation de ton choix. La plus proche sans dépasser gagne.
help.reveal.lists: Qui a le plus de bonnes réponses gagne le pot. À égalité, on le partage.
help.reveal.numbers: L’estimation la plus proche sans dépasser gagne, et chaque pion posé dessus est payé.
help.out: "Tu n’as plus de jetons : la partie est finie pour toi."
help.folded: Tu ne joues plus cette manche.
help.folded.poor: Tu ne joues plus cette manche, et il faut {1} jetons pour un pari annexe.
help.folded.side-bet: Tu ne joues plus cette manche, mais tu peux faire un pari annexe pendant que les autres écrivent.

status.yours: À toi de jouer
status.waiting: On attend {1}
status.all-done: Tout le monde a fini
status.paused: La partie est en pause
status.held: On attend le départ du chrono
status.away: La table joue sans toi
status.settle: Vérifie le résultat, puis paie
status.next-round: On attend la manche suivante
status.last-round: On attend le classement final
status.over: Partie terminée

card.count: "{1} à trouver"
card.unit: Réponse en {1}
card.yours: Tu donnes, donc personne d’autre ne voit le sujet.
card.dealers: Personne n’a vu le sujet, sauf {1}.
card.stays-secret: Le sujet reste secret.

seat.removed: A quitté
seat.out: Hors jeu
seat.away: Pas là
seat.folded: Se couche
seat.done: A fini
seat.turn: À son tour
seat.thinking: Réfléchit
seat.all-in: Tapis
seat.bet: Mise {1}

news.ante:
  one: "Chacun paie la mise de départ : {1} jeton dans le pot."
  other: "Chacun paie la mise de départ : {1} jetons dans le pot."
news.dealer: "La donne est à {1} : qui donne voit le sujet avant les autres."
news.boards: Les ardoises sont rendues.
news.skipped: "Pas de mises : moins de deux joueurs ont encore des jetons."
news.void.lists: La carte précédente a été annulée, et les mises rendues.
news.void.numbers: La carte précédente a été annulée, et celle-ci la remplace.
news.out: "Fin de partie pour {1} : plus de jetons."
news.no-guess: Pas d’estimation pour {1}.
event.check: "{1} : parole."
event.fold: "{1} : abandon."
event.bet: "{1} : mise de {2}."
event.call: "{1} : mise suivie pour {2}."
event.raise: "{1} : relance à {2}."
event.bet.all-in: "{1} : mise de {2}, à tapis."
event.call.all-in: "{1} : mise suivie pour {2}, à tapis."
event.raise.all-in: "{1} : relance à {2}, à tapis."
event.uncalled: Retour de {2} à {1}, car personne n’a suivi.

price: Coûte {1}, et il t’en reste {2}.
price.all-in: "Coûte tout ce que tu as : {1}. Si tu ne gagnes rien, tu quittes la partie."
size.bet: Miser {1}
size.raise: Relancer à {1}
do.check: Parole
do.check.help: Tu restes en jeu sans miser. C’est gratuit.
do.bet: Miser
do.bet.help: Mets des jetons dans le pot. Les autres doivent suivre ou se coucher.
do.call: Suivre pour {1}
do.call.help: Tu égales la mise et restes en jeu.
do.call.short: Tu restes en jeu avec ce que tu as. Tu ne peux prendre à chacun que ce que tu as misé.
do.raise: Relancer
do.raise.help: Augmente la mise. Les autres doivent suivre ou se coucher.
do.fold: Se coucher
do.fold.help:
  one: Tu abandonnes la manche, et {1} jeton déjà misé.
  other: Tu abandonnes la manche, et {1} jetons déjà misés.
do.fold.confirm: Dire parole est gratuit, et tu restes en jeu. Te coucher quand même ?
do.write: Ajouter une réponse
do.write.help: Une erreur ne coûte rien. Sépare les réponses par des virgules.
do.write.surname: Le nom de famille suffit.
do.side-bet: Pari annexe
do.side-bet.help: >-
  Parie sur quelqu’un. Si personne ne fait mieux, la banque te paie {1}. Sinon, ou s’il se couche, tu perds {1}.
do.side-bet.on: Parier sur {1}
do.withdraw: Retirer le pari
do.withdraw.help: Tu ne gagnes et ne perds alors rien.
do.guess: Ton estimation
do.guess.help: Tape un nombre, comme 1200 ou {1}. Une erreur ne coûte rien.
do.wager: Pose tes pions
do.wager.help: Pose tes deux pions sur une case, ou sépare-les. Ils ne coûtent rien et reviennent toujours.
do.wager.stakes: Tu peux engager jusqu’à {1} dessous. Un enjeu perdant est perdu.
do.done: Valider
do.done.help: La partie continue dès que tout le monde a validé.
do.done.no-side-bet: Pas de pari annexe
do.done.confirm:
  one: Il te reste {1} pion, et le poser ne coûte rien. Valider quand même ?
  other: Il te reste {1} pions, et les poser ne coûte rien. Valider quand même ?
do.not-done: Modifier
do.not-done.help: Tu peux modifier jusqu’à la fin du temps.
do.own-back: Me revoilà

do.settle: Payer et donner
do.settle.last: Payer et terminer
do.settle.help: Paie la manche telle qu’elle est affichée.
do.start-timer: Lancer le chrono
do.start-timer.help: Lis d’abord la carte. D’ici là, personne ne peut rien saisir.
do.pause: Pause
do.pause.help: Arrête le chrono et tous les coups.
do.unpause: Reprendre
do.unpause.help: Met fin à la pause.
do.add-time: Ajouter du temps
do.add-time.help: Laisse un peu plus de temps à tous.
do.time-up: Arrêter le temps
do.time-up.help: Ce qui a été saisi compte.
do.time-up.confirm: On attend encore {1}. Arrêter le temps ?
do.void: Annuler cette carte
do.void.help: Rend les mises, et rejoue la manche avec une autre carte.
do.void.confirm: Annuler cette carte ? Les mises sont rendues, et tout ce qui a été saisi est perdu.
do.absent: Signaler une absence
do.absent.help: Jusqu’à son retour, le joueur dit parole si c’est gratuit, et sinon se couche.
do.absent.player: Signaler l’absence ({1})
do.back: Signaler un retour
do.back.help: Le joueur rejoue dès maintenant.
do.back.player: Signaler le retour ({1})
do.remove: Retirer un joueur
do.remove.help: Le joueur quitte la partie, et ce qu’il a va à la banque.
do.remove.player: Retirer {1}
do.remove.confirm: Retirer {1} de la partie ? Ses gains vont à la banque.
do.undo: Revenir en arrière
do.undo.what: Annuler {1}
do.undo.help: Annule ce coup, et tout ce qui a suivi.
do.undo.confirm.write: Toutes les ardoises et tous les paris annexes seront perdus. Annuler quand même ?
do.undo.confirm.guess: Toutes les estimations de cette carte seront perdues. Annuler quand même ?
do.undo.confirm.wager: Tous les pions seront retirés du plateau. Annuler quand même ?
undo.check: la parole ({1})
undo.bet: la mise de {2} ({1})
undo.call: la mise suivie ({1})
undo.raise: la relance à {2} ({1})
undo.fold: l’abandon ({1})
undo.time-up: la fin du temps
undo.settle: le dernier paiement
undo.void: le changement de carte
undo.overrule: la décision sur l’ardoise ({1})
undo.absent: l’absence ({1})
undo.back: le retour ({1})
undo.remove: le retrait ({1})
overrule.allow: Accepter
overrule.refuse: Refuser

own.board:
  one: "{1} ligne"
  other: "{1} lignes"
own.side-bet: Tu paries sur {1}
own.guess: "Ton estimation : {1}"
own.tokens-left:
  one: Encore {1} pion à poser
  other: Encore {1} pions à poser
own.tokens-down: Les deux pions sont posés
own.token: Pion {1}, sur {2}
own.token.pays: Peut gagner {1}
own.token.risks: Gagne {1}, ou perd {2}
slot.all-too-high: Toutes trop hautes
slot.odds: "{1}:1"
slot.pays: "{1} par pion"

pot.only: le pot de {1}
pot.main: le pot principal de {1}
pot.side: un pot secondaire de {1}
headline.takes:
  one: C’est à {2} que va {3}, avec {1} bonne réponse.
  other: C’est à {2} que va {3}, avec {1} bonnes réponses.
headline.split:
  one: "{2} se partagent {3}, à égalité avec {1} bonne réponse."
  other: "{2} se partagent {3}, à égalité avec {1} bonnes réponses."
headline.folds: C’est à {1} que va {2}, car tous les autres se sont couchés.
headline.alone: C’est à {1} que va {2}, que plus personne ne disputait.
headline.slot: L’estimation gagnante est {1} ({2}), à {3}:1.
headline.all-too-high: "Toutes les estimations sont trop hautes : cette case gagne, à {1}:1."
headline.no-guess: Personne n’a estimé, donc rien n’est payé.
remark.remainder:
  one: "{2} ne se divise pas par {3}, donc {1} jeton va à la banque."
  other: "{2} ne se divise pas par {3}, donc {1} jetons vont à la banque."
remark.side-pots: >-
  Un pot secondaire réunit les mises qu’un joueur à tapis n’a pas pu suivre. Seuls ceux qui y ont misé peuvent le
  gagner.
line.ante: Mise de départ
line.bets: Mise de départ et mises
line.pot: Gagne {1}
line.share: Partage {1}, en {2}
line.side-bet.won: Pari annexe sur {1}, gagné
line.side-bet.lost: Pari annexe sur {1}, perdu
line.tokens:
  one: "{1} pion sur la case gagnante, à {2}:1"
  other: "{1} pions sur la case gagnante, à {2}:1"
line.no-token: Aucun pion sur une case gagnante
line.stake.won: Enjeu de {1}, à {2}:1
line.stake.lost: Enjeu sur une case perdante
line.bonus.exact: Bonus pour l’estimation exacte
line.bonus.winning: Bonus pour l’estimation gagnante

tally:
  one: "{1} bonne"
  other: "{1} bonnes"
close-calls:
  one: "{1} cas limite"
  other: "{1} cas limites"
answer.allowed: "{1} (acceptée)"
missed.all: Les réponses
missed.none: Toutes les réponses ont été trouvées
missed.some: Oubliées de tous ({1} sur {2})
why.refused: Refusée par l’animateur
why.allowed: Acceptée par l’animateur
why.allowed-as: Acceptée par l’animateur pour {1}
why.taken-as: Compte pour {1}
why.duplicate: Déjà sur cette ardoise
why.rejected: La carte l’exclut
why.near: Ressemble à {1}, mais pas assez
why.unknown: Ne compte pas comme réponse de la carte

ending.wins:
  one: Victoire pour {2}, avec {3}.
  other: "{2} se partagent la victoire, avec {3}."
ending.age: "{1} joueurs étaient à égalité, et le plus jeune l’emporte."
ending.early: La partie a été arrêtée après la manche {1}.
ending.unfinished: La partie a été arrêtée, et la manche {1} ne compte pas.
ending.one-left: Plus personne d’autre n’a de jetons.
ending.you-win: Tu as gagné !
ending.you-share: Tu partages la victoire !
ending.you-came: Tu finis au {1} rang.

refused.now: Ce n’est pas possible pour l’instant.
refused.full: "L’ardoise est pleine : elle tient {1} lignes."
refused.long: Une ligne a au plus {1} caractères. Raccourcis-la.
refused.guess: Ce n’est pas un nombre clair. Écris par exemple 1200 ou {1}, et les mots en entier.
refused.amount: Choisis un montant de {1} à {2}.
refused.stake: Tu peux engager de 0 à {1} en tout, sous des pions posés.

rules.aim: Le but
rules.round: Une manche
rules.betting: Les mises
rules.pay: Les gains
rules.lists.chips: >-
  Chacun commence avec {1}. Qui finit une manche sans jetons quitte la partie. À égalité, la victoire est partagée.
rules.lists.ante: >-
  Chacun met la mise de départ de {1} dans le pot et apprend la catégorie. Seul le donneur voit le sujet. On donne à
  tour de rôle.
rules.lists.first-bets: >-
  On mise tour à tour depuis le donneur, jusqu’à ce que tous aient suivi la plus haute mise ou se soient couchés.
rules.lists.write:
  one: >-
    Le sujet est montré. Ceux qui restent ont {1} seconde pour écrire des réponses en secret. Une erreur ne coûte rien.
  other: >-
    Le sujet est montré. Ceux qui restent ont {1} secondes pour écrire des réponses en secret. Une erreur ne coûte rien.
rules.lists.last-bets: On mise une dernière fois de la même façon, ardoises cachées.
rules.lists.reveal: >-
  Qui a le plus de bonnes réponses gagne le pot. À égalité on le partage, et le reste va à la banque. Si tous se
  couchent sauf un, il le gagne aussitôt.
rules.lists.check: "Parole : rester en jeu gratuitement, tant que personne n’a misé."
rules.lists.bet: "Miser : mettre des jetons que les autres doivent égaler pour rester."
rules.lists.call: "Suivre : égaler la plus haute mise."
rules.lists.raise: "Relancer : porter la mise à n’importe quel total plus élevé."
rules.lists.fold: "Se coucher : abandonner la manche. Ce que tu as misé reste dans le pot."
rules.lists.all-in: >-
  Tapis : faute de jetons, tu peux suivre avec tout ce que tu as. Tu peux prendre à chacun autant que tu as misé. Le
  reste forme un pot secondaire pour les autres.
rules.lists.side-bet: >-
  Pari annexe : si tu te couches aux premières mises, tu peux parier {1} sur un joueur. La banque paie {1} si personne
  ne fait mieux. Sinon, tu les perds.
rules.numbers.tie: À égalité, le plus jeune gagne. S’il manque un âge, la victoire est partagée.
rules.numbers.guess:
  one: Chacun a {1} seconde pour estimer un nombre en secret.
  other: Chacun a {1} secondes pour estimer un nombre en secret.
rules.numbers.mat.centered: >-
  Les estimations sont rangées par ordre croissant autour du centre du plateau. Plus une case en est loin, plus elle
  paie.
rules.numbers.mat.offset: >-
  Les estimations sont rangées par ordre croissant, avec une de plus du côté bas. Plus une case est loin du centre, plus
  elle paie.
rules.numbers.wager:
  one: Chacun a {1} seconde pour poser deux pions, ensemble ou séparés.
  other: Chacun a {1} secondes pour poser deux pions, ensemble ou séparés.
rules.numbers.winner: >-
  L’estimation la plus proche sans dépasser gagne. Si toutes dépassent, la case « Toutes trop hautes » gagne.
rules.numbers.token: >-
  Chaque pion sur la case gagnante rapporte {1} fois la cote : {2} à 3:1. Les pions reviennent toujours.
rules.numbers.bonus.exact: Une estimation exacte rapporte {1} de plus.
rules.numbers.bonus.winning: Qui a écrit l’estimation gagnante reçoit {1} de plus.
rules.numbers.stakes: >-
  Tu peux engager tes gains sous chaque pion. Un enjeu gagnant revient avec la cote en plus. Un enjeu perdant est perdu.
