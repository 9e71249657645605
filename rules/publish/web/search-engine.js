// Finds and ranks the places that search_index.py lists, and picks an excerpt of each.
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

const WORD = /[\p{L}\p{N}]+/gu;
const FILLERS = new Set("a an and are can do does how i is my of the to what when".split(" "));
const SHORTEST_PREFIX = 3;
const EXCERPT_LENGTH = 240;
const EXCERPT_LEAD = 70;

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const wordsOf = (text) => fold(text).match(WORD) ?? [];
const formsOf = (word) => [...new Set([word, stemmer(word)])];
/** Hammer and Hammer+ are two names. */
const nameOf = (text) => wordsOf(text).join(" ") + (text.trim().endsWith("+") ? "+" : "");

/** Each word of `text` that the search matched, as a regular expression's match. */
function matchesIn(text, terms) {
  const isMatch = ([word]) => formsOf(fold(word)).some((form) => terms.includes(form));
  return [...text.matchAll(WORD)].filter(isMatch);
}

/** The paragraph with most of the words. If none has any, the title matched: use the first. */
function bestParagraph({ prose, data }, terms) {
  const count = (text) => new Set(matchesIn(text, terms).map(([word]) => stemmer(fold(word)))).size;
  const paragraphs = [...prose, ...data];
  const counts = paragraphs.map(count);
  return paragraphs[counts.indexOf(Math.max(...counts))];
}

/** Cut between words, and keep the letter at `keep`. */
function shorten(text, keep) {
  const isEarly = text.length <= EXCERPT_LENGTH || keep < EXCERPT_LENGTH - EXCERPT_LEAD;
  const start = isEarly ? 0 : text.lastIndexOf(" ", keep - EXCERPT_LEAD) + 1;
  const end = text.indexOf(" ", start + EXCERPT_LENGTH);
  return (start ? "…" : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
}

export class SearchEngine {
  #places;
  #index = new MiniSearch({
    fields: ["title", "within", "text"],
    tokenize: wordsOf,
    // With both forms, "flees" finds "flee", and a word that is half typed still finds itself.
    processTerm: formsOf,
    searchOptions: { processTerm: (term) => term, boost: { title: 5, within: 0.2 } },
  });

  constructor(places) {
    this.#places = places;
    this.#index.addAll(
      places.map(({ title, within, prose, data }, id) => {
        return { id, title, within, text: [...prose, ...data].join(" ") };
      }),
    );
  }

  /** The places that have every word, best first. A place of just that name comes before all. */
  find(query) {
    const words = wordsOf(query);
    const keywords = words.filter((word) => !FILLERS.has(word));
    const queries = (keywords.length ? keywords : words).map((word) => ({
      combineWith: "OR",
      queries: [{ queries: [word], prefix: word.length >= SHORTEST_PREFIX }, stemmer(word)],
    }));
    const name = nameOf(query);
    // "Entry 37" names a place, but "Everhammer" should not list all that is in that chapter.
    const hasNumber = /\d/.test(query);
    const isAboutIt = ({ match }) =>
      Object.values(match)
        .flat()
        .some((field) => field !== "within");
    return this.#index
      .search({ combineWith: "AND", queries })
      .filter((result) => hasNumber || isAboutIt(result))
      .map(({ id, terms }) => {
        const place = this.#places[id];
        return { place, terms, isNamed: nameOf(place.title) === name };
      })
      .sort((one, other) => other.isNamed - one.isNamed);
  }
}

/** A few lines of one of `find`'s results, and the words in them that matched. */
export function excerptOf({ place, terms, isNamed }) {
  const paragraph = isNamed ? place.prose.join(" ") : bestParagraph(place, terms);
  const text = shorten(paragraph, isNamed ? 0 : (matchesIn(paragraph, terms)[0]?.index ?? 0));
  return { text, matches: matchesIn(text, terms) };
}
