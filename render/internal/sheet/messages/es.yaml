sheet: "Hoja {1}/{2}"
front: "Hoja {1}/{2}, anverso"
back: "Hoja {1}/{2}, reverso"
print: "Imprime al 100% (tamaño real), {1}"
long: a doble cara, por el borde largo
short: a doble cara, por el borde corto
fold: a una cara; dobla por los trazos, pega y corta
manual: a una cara; reversos desde la página {1}
answers: "Cartas de respuestas: córtalas apiladas"
