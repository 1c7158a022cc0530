// Filters the transcripts of an HTML report. Without it the report still reads whole.
const form = document.querySelector("#filters");
const groups = [...document.querySelectorAll(".group")].map((group) => ({
  group,
  transcripts: [...group.querySelectorAll(".transcript")].map((element) => ({
    element,
    facets: JSON.parse(element.dataset.facets),
    text: element.textContent.toLowerCase(),
  })),
}));
const total = groups.reduce((count, { transcripts }) => count + transcripts.length, 0);

function filter() {
  const { words, ...chosen } = Object.fromEntries(new FormData(form));
  const wanted = Object.entries(chosen).filter(([, value]) => value !== "");
  const sought = words.trim().toLowerCase();
  let shown = 0;
  for (const { group, transcripts } of groups) {
    const before = shown;
    for (const { element, facets, text } of transcripts) {
      element.hidden = !(
        wanted.every(([name, value]) => facets[name].includes(value)) && text.includes(sought)
      );
      if (!element.hidden) shown++;
    }
    group.hidden = shown === before;
    if (wanted.length > 0 || sought !== "") group.open = true;
  }
  form.querySelector("output").value = `${shown.toLocaleString("en")} of ${total.toLocaleString("en")} shown`;
}

/** Opens the transcript that a link names, though it is folded or filtered out. */
function reveal(hash) {
  const transcript = document.getElementById(hash.slice(1))?.closest(".transcript");
  if (!transcript) return;
  if (transcript.hidden) {
    form.reset();
    filter();
  }
  transcript.open = transcript.closest(".group").open = true;
  transcript.querySelector("summary").focus();
  transcript.scrollIntoView();
}

form.hidden = false;
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", ({ target }) => {
  const hash = target.closest("a")?.hash;
  // After the browser's own jump, which would take the focus away again.
  if (hash) setTimeout(reveal, 0, hash);
});
reveal(location.hash);
