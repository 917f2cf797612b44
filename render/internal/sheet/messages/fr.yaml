sheet: "Feuille {1}/{2}"
front: "Feuille {1}/{2}, recto"
back: "Feuille {1}/{2}, verso"
print: "Imprime à 100% (taille réelle), {1}"
long: recto verso, bord long
short: recto verso, bord court
fold: en recto seul ; plie sur les tirets, colle et coupe
manual: en recto seul ; versos dès la page {1}
answers: "Cartes réponses : coupe-les en pile"
