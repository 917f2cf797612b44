// Tells a browser that cannot run the pages so. It is ES5, and is loaded as a plain script at the end of the body.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has no arrow functions.
(function () {
  var OLDEST = "iOS / Safari 15.4, Chrome 98, Firefox 98.";
  /** @type {Record<string, string>} */
  var MESSAGES = {
    en: "This browser is too old for antedeck. Update it, or share someone else's phone. It needs at least:",
    de: "Dieser Browser ist zu alt für antedeck. Aktualisiere ihn oder spiel an einem anderen Handy mit. Mindestens:",
    es: "Este navegador es demasiado antiguo para antedeck. Actualízalo o comparte otro móvil. Necesita al menos:",
    fr: "Ce navigateur est trop ancien pour antedeck. Mets-le à jour ou partage un autre téléphone. Il faut au moins :",
  };
  var notice = document.createElement("p");
  var app = document.getElementById("app");
  var language = (navigator.language || "en").slice(0, 2);

  // These came last, of all that the pages use.
  if ("HTMLDialogElement" in window && "structuredClone" in window && "at" in Array.prototype) return;

  notice.className = "too-old";
  notice.setAttribute("role", "alert");
  notice.textContent = [MESSAGES[language] || MESSAGES.en, OLDEST].join(" ");
  if (app) document.body.removeChild(app);
  document.body.insertBefore(notice, document.body.firstChild);
})();
