// Keeps progress up to date. Every page and form of the dashboard works without it.
const live = new Map([...document.querySelectorAll("[data-live]")].map((view) => [view.dataset.live, view]));
const active = ["pending", "running", "waiting"];
const pollMs = 2000;

function update({ run, status, steps, stepsDone }) {
  const view = live.get(run);
  if (!view) return;
  Object.assign(view.querySelector(".badge"), { textContent: status, className: `badge ${status}` });
  view.querySelector("progress").value = stepsDone;
  view.querySelector("small").textContent = `${stepsDone}/${steps} steps`;
  if (active.includes(status)) return;
  live.clear();
  // A reload would close a transcript that is being read, or undo a form that is on its way.
  if (!leaving && !document.querySelector(".transcript[open]")) location.reload();
}

/** One run's page follows its events, and gives up the connection while hidden: a browser has only six. */
function follow(url) {
  let source;
  const connect = () => {
    source?.close();
    if (document.hidden || live.size === 0) return;
    source = new EventSource(url);
    source.addEventListener("progress", ({ data }) => update(JSON.parse(data)));
    source.addEventListener("end", () => source.close());
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}

/** The list asks for all its runs in one request. */
async function poll(url) {
  while (live.size > 0) {
    await new Promise((wake) => setTimeout(wake, pollMs));
    // A service that is restarting refuses for a moment.
    const response = document.hidden ? null : await fetch(url).catch(() => null);
    if (response?.status === 401) return location.reload();
    if (response?.ok) (await response.json()).runs.forEach(update);
  }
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

const { events, poll: list } = document.querySelector("[data-events], [data-poll]")?.dataset ?? {};
if (events) follow(events);
if (list) poll(list);
