// Filters the transcripts of an HTML report, follows its links, and lets Back undo both.
const packed = document.querySelector("#packed");
if (packed) {
  const bytes = Uint8Array.from(atob(packed.dataset.gzip), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  packed.outerHTML = await new Response(stream).text();
}

const form = document.querySelector("#filters");
const fields = [...form.querySelectorAll("select, input")];
const output = form.querySelector("output");
const groups = [...document.querySelectorAll(".group")].map((group) => ({
  group,
  transcripts: [...group.querySelectorAll(".transcript")].map((element) => ({
    element,
    facets: JSON.parse(element.dataset.facets),
  })),
}));
const total = groups.reduce((count, { transcripts }) => count + transcripts.length, 0);
/** Whatever can hold the keyboard's place. History names one by its number here. */
const stops = [...document.querySelectorAll("a, summary, select, input, h2, [tabindex]")];

const chosen = () => Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));

/** With a component chosen, the outcome is that of its checks, and not of the whole reply. */
function matches(facets, selection) {
  const { component } = selection;
  const outcome = component === undefined ? facets.outcome : facets.byComponent?.[component];
  return Object.entries(selection).every(([name, wanted]) => {
    const has = (value) => (name === "outcome" ? outcome : facets[name])?.includes?.(value);
    return has(wanted) || (name === "probe" && wanted.split(",").some(has));
  });
}

function filter() {
  const { words = "", ...selection } = chosen();
  const sought = words.trim().toLowerCase();
  let shown = 0;
  for (const { group, transcripts } of groups) {
    const before = shown;
    for (const { element, facets } of transcripts) {
      element.hidden = !(
        matches(facets, selection) &&
        (sought === "" || element.textContent.toLowerCase().includes(sought))
      );
      if (!element.hidden) shown++;
    }
    group.hidden = shown === before;
    if (Object.keys(selection).length > 0 || sought !== "") group.open = true;
  }
  output.value = `${shown.toLocaleString("en")} of ${total.toLocaleString("en")} shown`;
}

function choose(filters) {
  for (const field of fields) {
    const value = filters[field.name] ?? "";
    if (field.options && ![...field.options].some((option) => option.value === value))
      field.add(new Option(value, value));
    field.value = value;
  }
  filter();
}

function unfold(element) {
  const from = element.matches("summary") ? element.parentElement.parentElement : element;
  for (let fold = from.closest("details"); fold; fold = fold.parentElement.closest("details"))
    fold.open = true;
}

function remember(focused = document.activeElement) {
  history.replaceState({ filters: chosen(), stop: stops.indexOf(focused), top: scrollY }, "");
}

/** Shows what the address names, though it is folded or filtered out. */
function arrive() {
  const [id, query] = location.hash.slice(1).split("?");
  if (query !== undefined) choose(Object.fromEntries(new URLSearchParams(query)));
  const named = document.getElementById(id);
  if (!named) return;
  const transcript = named.closest(".transcript");
  if (transcript?.hidden) choose({});
  unfold(named);
  const stop =
    query === undefined
      ? (transcript?.querySelector("summary") ?? named.querySelector("h2") ?? named)
      : output;
  if (!stop.matches("summary")) stop.tabIndex = -1;
  stop.focus({ preventScroll: true });
  // A step is read with what came before it.
  (transcript ?? named).scrollIntoView({ block: named.matches(".step") ? "center" : "start" });
  remember();
}

function restore() {
  if (!history.state) return arrive();
  const { filters, stop, top } = history.state;
  choose(filters);
  if (stops[stop]) {
    unfold(stops[stop]);
    stops[stop].focus({ preventScroll: true });
  }
  scrollTo(0, top);
}

form.hidden = false;
form.addEventListener("input", () => {
  filter();
  // The address of a filtered list can be passed on.
  history.replaceState(null, "", `#transcripts?${new URLSearchParams(chosen())}`);
  remember();
});
form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  const address = link?.getAttribute("href") ?? link?.getAttribute("xlink:href");
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  remember(link);
  history.pushState(null, "", address);
  arrive();
});
addEventListener("pagehide", () => remember());
addEventListener("popstate", restore);
restore();
