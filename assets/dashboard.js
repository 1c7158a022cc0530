// Keeps progress and the estimate up to date. Every page and form of the dashboard works without it.
const views = [...document.querySelectorAll("[data-live]")];
const live = new Set(views.map((view) => view.dataset.live));
const active = ["pending", "running", "waiting"];
const pause = () => new Promise((wake) => setTimeout(wake, 2000));
const progressPath = (run) => `/api/runs/${encodeURIComponent(run)}/progress`;
const notice = Object.assign(document.createElement("p"), { className: "notice warning", role: "status" });

function tell(text) {
  notice.textContent = text;
  if (!notice.isConnected) document.querySelector("main").prepend(notice);
}

function badge(view, status) {
  Object.assign(view.querySelector(".badge"), { textContent: status, className: `badge ${status}` });
}

function reload(why) {
  live.clear();
  // A reload would close a transcript that is being read, or undo a form that is on its way.
  if (leaving || document.querySelector(".transcript[open]")) tell(`${why} Reload this page.`);
  else location.reload();
}

function update({ run, status, steps, stepsDone }) {
  notice.remove();
  for (const view of views.filter(({ dataset }) => dataset.live === run)) {
    badge(view, status);
    view.querySelector("progress").value = stepsDone;
    view.querySelector("small").textContent = `${stepsDone}/${steps} steps`;
  }
}

/** Asks after one run, and tells whether the service answered. Only an answer leads to a reload. */
async function check(run) {
  const response = await fetch(progressPath(run), { signal: AbortSignal.timeout(30_000) }).catch(() => null);
  const progress = response?.ok ? await response.json().catch(() => null) : null;
  if (progress) {
    update(progress);
    if (!active.includes(progress.status)) reload("The run has stopped.");
    return true;
  }
  for (const view of views) badge(view, "unknown");
  if (response?.status === 401) reload("You were signed out.");
  else if (response?.status === 404) reload("The run was deleted.");
  else tell("The service does not answer, so this page may be out of date. Trying again.");
  return false;
}

/** Resolves when the events end or break, or the page is hidden: a browser has only six connections. */
function listen(url) {
  const source = new EventSource(url);
  source.addEventListener("progress", ({ data }) => update(JSON.parse(data)));
  return new Promise((resolve) => {
    const stop = () => {
      source.close();
      document.removeEventListener("visibilitychange", stop);
      resolve();
    };
    for (const event of ["end", "error"]) source.addEventListener(event, stop);
    document.addEventListener("visibilitychange", stop);
  });
}

/** One run's page follows its events. A list asks after each of its runs. */
async function watch(events) {
  while (live.size > 0) {
    if (!document.hidden) {
      if (events) await listen(events);
      for (const run of live) if (!(await check(run))) break;
    }
    await pause();
  }
}

/** An estimate must never stand beside other choices than its own. */
function keepEstimate(form) {
  const estimate = document.querySelector("#estimate");
  let asking;
  const forget = () => {
    asking?.abort();
    estimate.replaceChildren();
  };
  form.addEventListener("input", forget);
  form.addEventListener("change", async () => {
    forget();
    asking = new AbortController();
    const html = await fetch(`/start?${new URLSearchParams(new FormData(form))}`, { signal: asking.signal })
      .then((response) => response.text())
      .catch(() => "");
    estimate.append(...new DOMParser().parseFromString(html, "text/html").querySelectorAll("#estimate > *"));
  });
}

let leaving = false;
document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  // A second click on Start would start, and pay for, a second run.
  if ((leaving && event.target.method === "post") || (question && !confirm(question))) event.preventDefault();
  else leaving = true;
});
addEventListener("pageshow", () => {
  leaving = false;
});

watch(document.querySelector("[data-events]")?.dataset.events);
for (const form of document.querySelectorAll("[data-estimate]")) keepEstimate(form);
