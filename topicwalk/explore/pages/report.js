// The address's fragment names the page. Documents reach the page as text nodes, never as markup.
const PAGE_SIZE = 50;
const NO_EVIDENCE = {
  none: "No evidence: the model knows none of its words.",
  "words only": "It mentions no known entity.",
  null: "It has no results yet.",
};

const byId = (id) => document.getElementById(id);
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
const unpacked = new Map();
let visit = 0; // Work that outlasts its page must not draw on the next.

function unpack(id) {
  if (!unpacked.has(id)) {
    const letters = atob(byId(id).textContent);
    const bytes = new Uint8Array(letters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(id, new Response(stream).json());
  }
  return unpacked.get(id);
}

const indexed = unpack("index").then((index) => ({
  ...index,
  documents: index.documents.map(([id, title, date, evidence, topics, weights, keys], place) => (
    { id, title, date, evidence, topics, weights, keys, place }
  )),
}));

async function bodyOf(index, { place }) {
  await parsed;
  const part = await unpack(`part-${Math.floor(place / index.documentsAPart)}`);
  const [text, starts, ends, entities] = part[place % index.documentsAPart];
  return { text, starts, ends, entities };
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) made.append(child);
  return made;
}

const link = (text, prefix, values) =>
  element("a", { href: `#${prefix}${new URLSearchParams(values)}` }, text);
const note = (parts) => element("p", { className: "note" }, parts.filter(Boolean).join(" · "));

// Each way of choosing gives a document a score, and 0 leaves it out.
function choice(index, asked) {
  if (asked.has("in")) {
    const topic = Number(asked.get("in"));
    return [`Documents of ${index.labels[topic]}`, (d) => d.weights[d.topics.indexOf(topic)] ?? 0];
  }
  const keyScore = (d, matches) => {
    const rank = d.keys.findIndex(matches);
    return rank < 0 ? 0 : 1 + 1 / (1 + rank);
  };
  if (asked.has("about")) {
    const entity = index.entities.indexOf(asked.get("about"));
    return [`Documents on ${asked.get("about")}`, async (d) =>
      keyScore(d, (key) => key === entity) || (await bodyOf(index, d)).entities.includes(entity)];
  }
  const words = (asked.get("q") ?? "").split(/\s+/).filter(Boolean);
  if (!words.length) return ["Documents", () => 1];
  const patterns = words.map((word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i"));
  const matches = (text) => patterns.every((pattern) => pattern.test(text));
  const named = index.entities.map(matches);
  return [`Search: ${words.join(" ")}`, async (d) =>
    2 * matches(d.title) + keyScore(d, (key) => named[key])
    || matches(`${d.title} ${(await bodyOf(index, d)).text}`)];
}

async function showDocuments(page, asked) {
  const own = visit, index = await indexed;
  const [heading, score] = choice(index, asked);
  page.querySelector("h1").textContent = heading;
  byId("count").textContent = "Searching…";
  byId("results").replaceChildren();
  byId("more").hidden = true;
  reveal(page);
  const scores = await Promise.all(index.documents.map(score));
  if (own !== visit) return;
  const found = index.documents.filter((d) => scores[d.place]);
  found.sort((a, b) => scores[b.place] - scores[a.place]);
  const unit = found.length === 1 ? "document" : "documents";
  byId("count").textContent = `${found.length.toLocaleString("en")} ${unit}`;
  const showMore = () => {
    const items = found.splice(0, PAGE_SIZE).map((d) => element("li", {},
      link(d.title, "", { document: d.id }),
      note([d.date, index.labels[d.topics[0]], NO_EVIDENCE[d.evidence],
        d.keys.slice(0, 3).map((key) => index.entities[key]).join(", ")]),
    ));
    byId("results").append(...items);
    byId("more").hidden = !found.length;
    return items;
  };
  showMore();
  byId("more").onclick = () => showMore()[0].firstChild.focus();
}

async function showDocument(page, id) {
  const own = visit, index = await indexed;
  const shown = index.documents.find((d) => d.id === id);
  if (!shown) return reveal(byId("page-topics"));
  const body = await bodyOf(index, shown);
  if (own !== visit) return;
  const share = (at) => `${Math.round(100 * shown.weights[at])}%`;
  page.replaceChildren(
    element("h1", { tabIndex: -1 }, shown.title),
    note([shown.date, shown.id, NO_EVIDENCE[shown.evidence]]),
    element("p", { className: "chips" }, shown.topics.map((topic, at) =>
      link(`${topic} ${index.labels[topic]} ${share(at)}`, "", { topic }))),
    element("p", { className: "chips" }, shown.keys.map((key) =>
      link(index.entities[key], "documents&", { about: index.entities[key] }))),
    element("div", { className: "text" }, highlighted(index, shown, body)),
  );
  reveal(page);
}

function highlighted(index, { keys }, { text, starts, ends, entities }) {
  const points = Array.from(text); // Offsets count code points, and strings do not.
  const between = (start, end) => points.slice(start, end).join("");
  const pieces = entities.flatMap((entity, at) => {
    const words = between(starts[at], ends[at]), href = index.addresses[entity];
    const mark = element(
      "mark",
      { title: index.entities[entity], className: keys.includes(entity) ? "key" : "" },
      href ? element("a", { href, target: "_blank" }, words) : words,
    );
    return [between(ends[at - 1] ?? 0, starts[at]), mark];
  });
  return [...pieces, between(ends.at(-1) ?? 0)];
}

function reveal(page) {
  for (const section of document.querySelectorAll("main > section")) {
    section.hidden = section !== page;
  }
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = page.id === `page-${tab.hash.slice(1)}` ? "page" : null;
  }
  if (visit > 1) page.querySelector("h1").focus({ preventScroll: true });
  scrollTo(0, history.state?.scroll ?? 0);
}

function route() {
  visit++;
  const asked = new URLSearchParams(location.hash.slice(1));
  byId("search").q.value = asked.get("q") ?? "";
  if (asked.has("document")) return showDocument(byId("page-document"), asked.get("document"));
  if (asked.has("documents")) return showDocuments(byId("page-documents"), asked);
  const name = asked.has("topic") ? `topic-${asked.get("topic")}` : location.hash.slice(1);
  reveal(byId(`page-${name}`) ?? byId("page-topics"));
}

byId("search").onsubmit = (event) => {
  event.preventDefault();
  location.hash = `documents&${new URLSearchParams({ q: event.target.q.value })}`;
};
addEventListener("click", () => history.replaceState({ scroll: scrollY }, ""));
addEventListener("hashchange", route);
route();
