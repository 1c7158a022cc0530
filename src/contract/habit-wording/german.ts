import type { Wording } from "./wording.js";

export const german: Wording = {
  locale: "de",
  parts: {
    ignored:
      "du, sie, ich, der, die, das, den, ein, eine, dein*, ihre, bitte, musst, sollst, müssen, sind, ist, dem nutzer, dem benutzer, was",
    not: "nie, niemals, nicht",
    none: "kein, keine, keinen, keinerlei, ohne, vermeide*, verzichte auf, verboten*",
    use: "verwend*, benutze, benutzt, benutzen, nutze, nutzt, nutzen, halte",
    say: "antworte, antwortest, antwortet, sprich, sprichst, spreche*, schreib*, sag, sage, sagst, sagen, kommunizier*",
    reply: "antwort, antworten, nachricht*",
    always: "immer, stets, nur, ausschließlich, jede, jeder, alle, alles",
    open: "beginn*, starte*, eröffne",
    close: "beende*, schließe",
    phrase: "floskel*, phrase*, füllwörter, sätze, formulierungen",
    suchAs: "wie, z.b., z. b.",
    language: "sprache",
    lowerCase: "kleinbuchstaben, kleinschreibung",
    atMost: "maximal, max., höchstens, unter, nicht mehr als",
    words: "wörter, wörtern, worte",
    markup: "formatierung*, fettdruck",
    manner: "stil, ton, tonalität, regel*, wichtig, format, persönlichkeit, länge",
    preposition: "auf, in, im, mit, für, als, pro, am, an",
    and: "und",
    or: "oder, noch",
    but: "aber, jedoch",
    limit:
      "wenn, falls, sofern, außer, es sei denn, bei, beim, während, standard*, bevorzug*, meist*, normalerweise, möglichst, fast, manchmal, selten, sparsam, übermäßig*, zu viele, kannst, übersetz*, code, kommentar*, datei*, zusammenfassung*, bericht*, gruppe*, modus",
    aside: "beispiel*, nutzer, benutzer, kunde*, schritt",
  },
  forms: {
    emoji: "smileys",
    headings: "überschriften",
    lists: "listen, aufzählungen, aufzählungszeichen, stichpunkte",
    tables: "tabellen",
    "em-dashes": "gedankenstrich*, geviertstrich*",
    exclamations: "ausrufezeichen",
  },
  common: "ja, nein, klar, gut, gerne, gern, ich, also, natürlich",
};
