// Whatever a visitor, a document or a model wrote enters the page as a text node, never as markup.
import { words } from "./words.js";

const pageLines = 80;
const byId = (id) => document.getElementById(id);
const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;

const remembered = (key, choices) => choices.find((choice) => choice === localStorage.getItem(key));
let language = remembered("language", Object.keys(words)) ?? (navigator.language.startsWith("pt") ? "pt-BR" : "en");
let theme = remembered("theme", ["light", "dark"]) ?? (prefersDark ? "dark" : "light");
let config = { model: null, prefixes: [], suggestions: [] };
/** The right-hand pane: its tab, and what gives its content in the current language. */
let side = { tab: "evidence", content: () => evidenceView(null) };
let shownEvidence = null;
let asking = null;
const turns = [];

const say = (key, ...values) => words[language][key].replace(/%(\d)/g, (_, n) => values[n - 1]);

/** Characters that would act instead of showing are spelt out. */
const visible = (text) =>
  text.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, (hidden) =>
    `‹U+${hidden.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}›`);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter(Boolean).map((child) => (typeof child === "string" ? visible(child) : child)));
  return made;
}

const button = (className, text, onclick, more) => Object.assign(element("button", className, text), { onclick }, more);

async function request(route, options) {
  const response = await fetch(`api/${route}`, options);
  if (!response.ok) throw await response.json();
  return response;
}

const get = async (route, query) => (await request(`${route}?${new URLSearchParams(query)}`)).json();

function problemText({ code, retry_after_seconds: seconds }) {
  const text = say(Object.hasOwn(words.en, code) ? code : "unavailable");
  if (!seconds) return text;
  const [amount, unit] = seconds > 5400 ? [seconds / 3600, "hour"] : seconds > 90 ? [seconds / 60, "minute"] : [seconds, "second"];
  return `${text} ${say("tryAgain", new Intl.RelativeTimeFormat(language).format(Math.ceil(amount), unit))}`;
}

// The right-hand pane

function linesView(lines, first, isCited) {
  return element("div", "lines", ...lines.map((text, index) => {
    const row = element("div", isCited(first + index) ? "cited" : "", element("span", "", text));
    row.dataset.line = first + index;
    return row;
  }));
}

function factsOf(place) {
  return [say("lines", place.start_line, place.end_line), place.commit && say("commit", place.commit.slice(0, 12))]
    .filter(Boolean).join(" · ");
}

function evidenceView(found) {
  if (!found) return [element("p", "dim", say("noEvidenceYet"))];
  return [
    element("p", "dim small", `${say("revision", found.revision)} · ${say("lookedFor", found.terms.map((stem) => `${stem}*`).join(", "))}`),
    !found.search_complete && element("p", "warn small", say("searchCut")),
    ...found.evidence.map((passage) => {
      const from = Math.max(0, passage.best_line - passage.start_line - 1);
      return element("section", "passage",
        element("div", "row",
          button("link", passage.path, () => openLines("evidence", passage, found.revision)),
          element("span", "dim small", factsOf(passage))),
        linesView(passage.lines.slice(from, from + 6), passage.start_line + from, () => false));
    }),
  ].filter(Boolean);
}

function drawSide() {
  for (const tab of ["evidence", "documents"]) byId(`${tab}-tab`).setAttribute("aria-pressed", side.tab === tab);
  byId("side").replaceChildren(...side.content());
}

function showSide(tab, content) {
  side = { tab, content };
  drawSide();
  byId("side").scrollTop = 0;
}

function showEvidence(found) {
  shownEvidence = found;
  showSide("evidence", () => evidenceView(found));
}

/** Shows what `view` makes of a route's reply, unless something else was chosen meanwhile. */
async function loadSide(tab, reply, view) {
  const waiting = (side = { ...side });
  const content = await reply.then(
    (body) => () => view(body).filter(Boolean),
    (problem) => () => [element("p", "warn", problemText(problem))]);
  if (side === waiting) showSide(tab, content);
}

async function openLines(tab, place, revision, start = Math.max(1, (place.start_line ?? 1) - 8)) {
  const turnTo = (line) => () => openLines(tab, place, revision, Math.max(1, line));
  await loadSide(tab, get("source", { path: place.path, revision, start }), (page) => [
    element("div", "heading",
      element("h3", "", page.path),
      element("div", "row small",
        element("span", "dim", `${say("revision", page.revision)} · ${factsOf(page)}`),
        page.url && Object.assign(element("a", "", say("inRepository")), { href: place.url ?? page.url, target: "_blank" }))),
    linesView(page.lines, page.start_line, (line) => line >= place.start_line && line <= place.end_line),
    element("div", "row",
      button("", say("earlier"), turnTo(start - pageLines), { disabled: start === 1 }),
      button("", say("later"), turnTo(page.end_line + 1), { disabled: page.end_line >= page.line_count })),
  ]);
  byId("side").focus();
}

function showDocuments() {
  loadSide("documents", get("sources", {}), ({ revision, files, complete }) => [
    element("p", "dim small", files.length ? say("revision", revision) : say("noDocuments")),
    ...files.map((file) => button("link file", file.path, () => openLines("documents", file, revision))),
    !complete && element("p", "warn small", say("moreDocuments")),
  ]);
}

// The conversation

function answerParts({ answer, revision }) {
  return answer.parts.map(({ text, citation }) => {
    const cited = answer.citations[citation];
    if (!cited) return text;
    if (cited.check !== "holds") return element("span", "failed", text);
    const name = `${cited.path.split("/").pop()}:${[...new Set([cited.start_line, cited.end_line])].join("–")}`;
    return button("citation", name, () => openLines("evidence", cited, revision), { title: visible(cited.path) });
  });
}

function verdictOf({ found, problem, stage }) {
  if (problem) return ["warn", problemText(problem) + (found?.evidence.length ? ` ${say("evidence_only")}` : "")];
  if (stage) return [stage === "stopped" ? "warn" : "dim", say(stage)];
  if (found.status === "partial") return ["warn", ["partial", ...found.answer.warnings].map((key) => say(key)).join(" ")];
  return [found.status === "complete" ? "good" : "dim", say(found.status)];
}

function drawTurn(turn) {
  const answer = turn.found?.answer;
  const [tone, verdict] = verdictOf(turn);
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(answer.text);
    target.textContent = say("copied");
  };
  turn.status.className = `verdict small ${tone}`;
  turn.status.textContent = verdict;
  turn.body.replaceChildren(element("p", "answer", ...(answer ? answerParts(turn.found) : [turn.text])));
  turn.body.hidden = !answer && !turn.text;
  turn.actions.replaceChildren(...[
    answer && button("link", say("copy"), copy),
    turn.found?.evidence.length > 0 && button("link", say("showEvidence"), () => showEvidence(turn.found)),
  ].filter(Boolean));
}

function historyToSend() {
  const history = turns.filter((turn) => turn.found?.answer).slice(-config.history_turns)
    .map((turn) => ({ question: turn.question, answer: turn.found.answer.text }));
  const size = () => history.reduce((sum, turn) => sum + turn.question.length + turn.answer.length, 0);
  while (size() > config.history_characters) history.shift();
  return history;
}

async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

async function follow(turn, response) {
  for await (const event of eventsOf(response)) {
    if (event.type === "error") throw event;
    if (event.type === "progress") {
      turn.stage = event.stage;
      turn.text += event.text ?? "";
    } else {
      showEvidence((turn.found = event));
    }
    if (event.type === "done") return;
    drawTurn(turn);
  }
  throw { code: "unavailable" };
}

async function ask(question) {
  if (asking || !question) return;
  asking = new AbortController();
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ question, history: historyToSend() }),
    signal: asking.signal,
  };
  const turn = { question, text: "", stage: "searching", body: element("div", ""), status: element("p", ""), actions: element("div", "row small") };
  const search = async () => showEvidence((turn.found = await (await request("search", post)).json()));
  const article = element("article", "", element("h3", "", question), turn.body, turn.status, turn.actions);
  turn.status.setAttribute("role", "status");
  turns.push(turn);
  byId("turns").append(article);
  byId("question").value = "";
  draw();
  article.scrollIntoView();
  try {
    await (config.model ? follow(turn, await request("ask", post)) : search());
    turn.stage = null;
  } catch (problem) {
    if (asking.signal.aborted) turn.stage = "stopped";
    else turn.problem = problem;
    // Searching is not rationed.
    if (problem.code === "visitor_limit") await search().catch(() => {});
  }
  asking = null;
  draw();
  article.scrollIntoView();
}

function draw() {
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme;
  document.title = say("title");
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = say(each.dataset.word);
  const texts = {
    language: say("otherLanguage"),
    theme: say(theme === "dark" ? "light" : "dark"),
    scope: config.prefixes.length ? say("partOfLibrary", config.prefixes.join(", ")) : say("wholeLibrary"),
    about: say(config.model ? "aboutAnswers" : "aboutSearch"),
    privacy: say(config.model ? "privacyAnswers" : "privacySearch", config.model),
    send: say(config.model ? "ask" : "search"),
  };
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
  byId("question").placeholder = byId("question").ariaLabel = say("question");
  byId("welcome").hidden = turns.length > 0;
  byId("send").hidden = asking !== null;
  byId("stop").hidden = asking === null;
  turns.forEach(drawTurn);
  drawSide();
}

byId("language").onclick = () => {
  localStorage.setItem("language", (language = language === "en" ? "pt-BR" : "en"));
  draw();
};
byId("theme").onclick = () => {
  localStorage.setItem("theme", (theme = theme === "dark" ? "light" : "dark"));
  draw();
};
byId("evidence-tab").onclick = () => showEvidence(shownEvidence);
byId("documents-tab").onclick = showDocuments;
byId("stop").onclick = () => asking?.abort();
byId("form").onsubmit = (event) => {
  event.preventDefault();
  ask(byId("question").value.trim());
};
byId("question").onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("form").requestSubmit();
};

config = await get("config", {});
byId("question").maxLength = config.question_characters;
byId("suggestions").append(...config.suggestions.map((question) => button("", question, () => ask(question))));
draw();
