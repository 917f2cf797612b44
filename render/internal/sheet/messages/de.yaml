sheet: "Bogen {1}/{2}"
front: "Bogen {1}/{2}, Vorderseite"
back: "Bogen {1}/{2}, Rückseite"
print: "Mit 100% (Originalgröße) drucken, {1}"
long: beidseitig, über die lange Kante
short: beidseitig, über die kurze Kante
fold: einseitig; an den Strichen falten, kleben, schneiden
manual: einseitig; Rückseiten ab Seite {1}
answers: "Antwortkarten: im Stapel schneiden"
