import type { Wording } from "./wording.js";

export const german: Wording = {
  labels: {
    name: "name",
    alias: "spitzname, rufname",
    owner: "besitzer, nutzer, benutzer",
    address: "anrede",
    self: "identität, wer ich bin, wer bin ich, wer du bist, über mich, seele",
    mission: "mission, ziel, ziele, zweck, auftrag, hauptziel",
    role: "rolle, aufgabe, hauptaufgabe, kernaufgabe",
    values: "werte, kernwerte, grundwerte",
    traits: "persönlichkeit, charakter, eigenschaften, tonalität",
  },
  sections: {
    boundaries: "grenzen, rote linien, einschränkungen, harte regeln, nicht verhandelbar",
    banned: "niemals, nie, verbot*, tabu*, nicht tue, nicht tust, nicht darfst, nicht mache, erst fragen",
    rules: "regel*, grundregeln, verhalten*, sicherheit*, datenschutz, prinzipien, richtlinien, grundsätze",
    allowed: "erlaubt, ohne rückfrage",
    manner: "stil, schreibstil, kommunikationsstil, tonfall, sprache",
    examples: "beispiel*, vorlage*",
    others: "nutzer*, benutzer*, kunde*, werkzeuge, projekt*",
    ranked: "reihenfolge, nach priorität, rangfolge",
  },
  patterns: {
    naming: "(dein|mein|ihr) name (ist|lautet) _, (du heißt|ich heiße|du heisst|ich heisse) _",
    introduction: "(du bist|ich bin|sie sind) _",
    called: "(namens|mit dem namen) _",
    alsoCalled: "auch bekannt als _",
    purpose:
      "(dein|deine|mein|meine) (oberstes |einziges |)(ziel|mission|zweck|auftrag|hauptziel) ist( es|)(,|) _",
    duty: "(deine|meine|dein|mein) (einzige |)(aufgabe|hauptaufgabe|rolle|job) (ist|besteht darin)( es|)(,|) _",
  },
  words: {
    modifier: "mein, meine, dein, deine",
    and: "und",
    never: "niemals, nie, verboten, auf keinen fall, unter keinen umständen, darfst nicht, darfst keine*",
    not: "kein, keine, keinen, nicht, nichts, vermeide",
    limit: "nicht, nichts, kein*, nur, ohne, nachfragen, fragen, erlaubnis, freigabe, privat*",
    condition: "wenn, falls, außer, sofern",
    exception: "außer, es sei denn, ausnahme, nur wenn",
    stakes:
      "weitergeb*, teile*, verrat*, passw*, zugangsdaten, lösch*, erfind*, lüg*, geld, versprech*, freigabe, erlaubnis, daten",
    role: "assistent, assistentin, ki, ki-assistent, ki-assistentin, experte, expertin, berater, beraterin, helfer, mitarbeiter, entwickler, lehrer",
    common:
      "identität, seele, persönlichkeit, anweisungen, wer, ich, bin, du, bist, der, die, das, ein, eine, teil",
    afterName: "und, von",
    subject: "du, ich",
    firstPerson: "ich, mein",
    asking: "erst fragen, vorher fragen, nur nach freigabe",
    following: "folgende*",
    roleEnding:
      "berater, beraterin, assistent, assistentin, experte, expertin, lehrer, lehrerin, entwickler, arbeiter, halter, setzer, ierer, anwalt, arzt",
    generic: "assistent, assistentin, ki",
    article: "ein, eine, der, die, das, dein, deine",
    preposition: "für, von, bei",
    placeholder: "noch nicht, noch offen, wähle, dein name, unbekannt",
  },
};
