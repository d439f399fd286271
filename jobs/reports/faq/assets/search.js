// Ranks the entries for a viewer's words.

const RUN = /([\u0e01-\u0e4e]+)|([가-힣]+)|[^\P{L}\u0e01-\u0e4e가-힣ㄱ-ㅣ]+|\d+/gu;
const FILLER = new Set(
  ("a an the i you we it its this that these those them they is are was be am do does did to of " +
    "for in on at and or so if my your me can could would will should please hi hello thanks " +
    "thank there any just have has with what im ive anyone").split(" "),
);
const POLITE = /ครับ|คับ|คะ|นะ|หนอย|ไดไหม|ไดมัย|ไดมย|ไหม|มัย|หรอ|หรือเปลา/g;
const ENDING = /(?:[인한은는할을건]가요|[하되있]?나요|[할될을]까요|까요|해도|에서|으로|인데|는데|어요|해요|세요|[은는을를이가도에요])$/;
// Viewers search for what they lack, and the entry speaks of what to use instead.
const LACKING = /\b(?:no|out of|dont have|havent got)\b|ไมมี|หมด|없/;

/** Without case, accents, apostrophes, or the Thai tone marks, which get typed in any order. */
function plain(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u0e47-\u0e4c\u200b-\u200d'‘’`´ʼ]/g, "")
    .replace(/เเ/g, "แ")
    .replace(/([\u0e31\u0e34-\u0e3a\u0e4d])\1+/g, "$1")
    .normalize("NFC")
    .toLowerCase();
}

function stem(word) {
  if (word.length < 4) return word;
  return word
    .replace(/ies$/, "y")
    .replace(/(?<=[^s])s$/, "")
    .replace(/(?<=.{3})(?:ing|ed|e)$/, "")
    .replace(/(?<=..)([^aeiou])\1$/, "$1");
}

function pieces(run, size) {
  return Array.from({ length: Math.max(1, run.length - size + 1) }, (_, at) => run.slice(at, at + size));
}

/** Thai has no spaces and Korean is spaced at will, so both are cut into overlapping pieces. */
function tokens(text) {
  const found = [];
  for (const [run, thai, korean] of text.matchAll(RUN)) {
    if (thai) {
      for (const part of run.split(POLITE).filter(Boolean)) found.push(...pieces(part, 3));
    } else if (korean) {
      const word = run.replace(ENDING, "") || run;
      // As letters, so that one wrong key is one edit.
      found.push(...[word[0], ...pieces(word, 2)].map(piece => piece.normalize("NFD")));
    } else if (!FILLER.has(run)) {
      found.push(stem(run));
    }
  }
  return found;
}

function spaced(text) {
  return (text.match(RUN) ?? []).map(run => (/^[a-z]/.test(run) ? ` ${stem(run)} ` : run)).join("");
}

/** `entries` have an id, question, answer, clip, keyWords, glossary terms and times asked. */
function searcher(entries, glossary) {
  const known = new Set();
  const index = new MiniSearch({
    fields: ["question", "keyWords", "answer", "clip", "terms"],
    storeFields: ["asked"],
    tokenize: (text, field) => (field === "terms" ? text.split(" ").filter(Boolean) : tokens(plain(text))),
    processTerm: term => (known.add(term), term),
  });
  index.addAll(entries.map(entry => ({ ...entry, terms: entry.terms.map(n => `#${n}`).join(" ") })));
  const forms = Object.entries(glossary)
    .flatMap(([term, written]) => written.map(form => [spaced(plain(form)), `#${term}`]))
    .filter(([form]) => form.length > 1)
    .sort((one, other) => other[0].length - one[0].length);

  /** The longest form wins, so fish sauce is not fish. */
  function termsIn(text) {
    let rest = spaced(LACKING.test(text) ? `${text} substitute` : text);
    return forms.filter(([form]) => rest !== (rest = rest.replace(form, "|"))).map(([, term]) => term);
  }

  return (query, isOffered) => {
    const text = plain(query);
    const typed = tokens(text);
    const unfinished = term => term === typed.at(-1) && (!known.has(term) || term.length > 3);
    const results = index.search("", {
      tokenize: () => [...new Set([...typed, ...swapped(typed, known), ...termsIn(text)])],
      processTerm: term => term,
      boost: { question: 1, keyWords: 0.8, terms: 1.5, answer: 0.35, clip: 0.25 },
      bm25: { k: 1.2, b: 0.6, d: 0 },
      prefix: unfinished,
      fuzzy: term => (known.has(term) || term.length < 4 || /^[#\d]/.test(term) ? 0 : term.length < 7 ? 1 : 2),
      filter: ({ id }) => isOffered(id),
    });
    // MiniSearch multiplies by the number of words that match, which rewards small talk.
    const ranked = results
      .map(({ id, score, queryTerms, asked }) => [id, (score / queryTerms.length) * Math.max(1, asked) ** 0.3])
      .sort((one, other) => other[1] - one[1]);
    return ranked.filter(([, score]) => score > ranked[0][1] / 6).map(([id]) => id);
  };
}

/** Two letters in the wrong order are one slip, though they are two edits. */
function swapped(typed, known) {
  return typed
    .filter(term => !known.has(term) && /^[a-z]{3,20}$/.test(term))
    .flatMap(term => [...term.slice(1)].map((next, at) => stem(term.slice(0, at) + next + term[at] + term.slice(at + 2))))
    .filter(term => known.has(term));
}
