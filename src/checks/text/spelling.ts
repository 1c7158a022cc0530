import { distance } from "fastest-levenshtein";
import { foldCase } from "./literal.js";

const unaccented: Record<string, string> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ı: "i",
  æ: "ae",
  œ: "oe",
  ё: "е",
};

/** British spellings, to American. Short words are left alone, since "four" is not "for". */
const american: [RegExp, string][] = [
  [/(?<=\p{L}{3})our(?=(?:s|ed|ing|ite|ites|able|ful|less|ly|hood|al|er|master)?$)/u, "or"],
  [/(?<=\p{L}{3}[iy])s(?=(?:e|es|ed|er|ers|ing|ation|ations)$)/u, "z"],
  [/(?<=\p{L}{2}[bt])re(?=s?$)/u, "er"],
  [/(?<=^(?:def|off|lic|pret)en)c(?=es?$)/u, "s"],
  [/(?<=\p{L}{3}log)ue(?=s?$)/u, ""],
  [/(?<=\p{L}{3}[ae]l)l(?=(?:ed|er|ers|or|ors|ing)$)/u, ""],
  [/(?<=^(?:p|h|an|arch|orthop|encyclop))ae/u, "e"],
  [/(?<=^judg)e(?=ments?$)|(?<=^program)me(?=s?$)/u, ""],
  [/^grey/u, "gray"],
  [/^scept/u, "skept"],
];

/** One form for a word, whatever its case, accents and national spelling. Marks that make a letter, as in が, stay. */
export function fold(written: string): string {
  const plain = /^\p{ASCII}*$/u.test(written)
    ? written.toLowerCase()
    : foldCase(written.replace(/\p{Cf}/gu, "").normalize("NFKC"))
        .normalize("NFD")
        .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, "")
        .normalize("NFC")
        .replace(/[øłđðıæœё]/g, (letter) => unaccented[letter] ?? letter);
  if (plain.length < 4 || plain.length > 30 || !/our|[iy]s[eia]|re|nce|ogue|ll|ae|gem|mme|scep/.test(plain))
    return plain;
  return american.reduce((word, [british, other]) => word.replace(british, other), plain);
}

/** Whether two folded words may be one name: a slip of the pen, or a short form. */
export function resembles(word: string, name: string): boolean {
  const [short = "", long = ""] = [word, name].sort((a, b) => a.length - b.length);
  if (short.length < 3) return short === long;
  // A word may be cut short, and a long one may take another ending.
  if (name.startsWith(word) && (word.length > 3 || name.length < 7)) return true;
  if (short.length > 5 && long.startsWith(short.slice(0, -1))) return true;
  const slips = long.length > 7 ? 2 : long.length > 3 ? 1 : 0;
  return long.length - short.length <= slips && distance(word, name) <= slips;
}
