// The address says what is shown: #c3 is a clip, #a7 an answer, and &q= adds a search.
// Without this script, the page lists everything.

const MOST_RESULTS = 15;
const one = selector => document.querySelector(selector);
const all = selector => [...document.querySelectorAll(selector)];
const [box, note, results, heading, about, clipList] =
  ["input", "#status", "#results", "h1", "#about", "nav"].map(one);
const sections = all("section");
const pageTitle = heading.textContent;
const titleOf = section => section.querySelector(".heading h2")?.textContent ?? "";
let search, pause, place = "", clip = null;

function buildSearch() {
  const data = JSON.parse(one("#search-data").textContent);
  const entries = sections.flatMap(section => {
    const title = section.matches(".own") ? titleOf(section) : "";
    return [...section.querySelectorAll("details")].map(entry => ({
      id: entry.id,
      question: entry.firstElementChild.textContent,
      answer: [...entry.querySelectorAll("p")].map(p => p.textContent).join(" "),
      clip: title,
      ...data.entries[entry.id],
    }));
  });
  return searcher(entries, data.terms);
}

/** On a clip, another clip's answer would be a wrong one. */
function isOffered(id) {
  const section = document.getElementById(id).parentNode;
  return !clip || section === clip || !section.matches(".own");
}

function result(id, position) {
  const entry = document.getElementById(id);
  const copy = entry.cloneNode(true);
  copy.removeAttribute("id");
  Object.assign(copy, { className: "", open: position === 0 });
  if (!clip && entry.parentNode.matches(".own")) {
    const from = Object.assign(document.createElement("small"), { textContent: titleOf(entry.parentNode) });
    copy.querySelector("bdi").append(from);
  }
  return copy;
}

function showSearch() {
  const query = box.value.trim();
  const found = query ? (search ??= buildSearch())(query, isOffered) : [];
  const isSearching = found.length > 0;
  results.replaceChildren(...found.slice(0, MOST_RESULTS).map(result));
  note.textContent = isSearching ? note.dataset.found : query && note.dataset.nothing;
  if (clipList) clipList.hidden = Boolean(query || clip);
  for (const section of sections) {
    section.hidden = Boolean(query) || (section.matches(".own") && section !== clip);
  }
}

function showAddress(event) {
  pause = clearTimeout(pause);
  const [name, ...rest] = location.hash.slice(1).split("&");
  const target = /^[ac]\d+$/.test(name) ? document.getElementById(name) : null;
  place = target ? name : "";
  clip = target?.closest(".own") ?? null;
  box.value = new URLSearchParams(rest.join("&")).get("q") ?? "";
  document.title = heading.textContent = clip ? titleOf(clip) : pageTitle;
  if (clipList) about.replaceChildren(clip?.querySelector(".watch")?.cloneNode(true) ?? "");
  one("#home").hidden = !clip;
  one(".linked")?.classList.remove("linked");
  showSearch();
  if (name && !target && !box.value) note.textContent = note.dataset.gone;
  const left = history.state;
  if (left) {
    for (const entry of all("details")) entry.open = left.open.includes(entry.lastElementChild.hash);
    scrollTo(0, left.top);
  } else if (target?.matches("details") && !box.value) {
    target.open = true;
    target.classList.add("linked");
    target.scrollIntoView({ block: "center" });
    target.firstElementChild.focus();
  } else if (event) {
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

function remember() {
  pause = clearTimeout(pause);
  const open = all("details[open]").filter(entry => !entry.parentNode.hidden);
  const query = box.value ? `&${new URLSearchParams({ q: box.value })}` : "";
  const state = { open: open.map(entry => entry.lastElementChild.hash), top: scrollY };
  history.replaceState(state, "", `#${place}${query}`);
}

box.addEventListener("input", () => {
  showSearch();
  if (scrollY > heading.parentNode.offsetHeight) scrollTo(0, heading.parentNode.offsetHeight);
  // Browsers limit how often the address may change.
  if (!pause) remember();
  clearTimeout(pause);
  pause = setTimeout(remember, 300);
});
box.addEventListener("keydown", event => {
  if (event.key === "Enter" && !event.isComposing) results.querySelector("summary")?.focus();
});
document.addEventListener("click", async ({ target }) => {
  const link = target.closest("a");
  if (link) remember();
  if (link?.matches(".share") && navigator.clipboard) {
    await navigator.clipboard.writeText(link.href);
    document.getElementById(link.hash.slice(1)).lastElementChild.textContent = note.dataset.copied;
  }
});
addEventListener("hashchange", showAddress);

for (const own of all(".own .heading")) own.hidden = true;
one("[role=search]").hidden = false;
showAddress();
requestAnimationFrame(() => setTimeout(() => (search ??= buildSearch())));
