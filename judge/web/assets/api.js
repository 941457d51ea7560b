// Talks to the server. Every address is relative, and so carries the secret in the page's own.

// A tag for template strings that escapes each value as one part of a path.
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

export function withQuery(address, query) {
  const given = Object.entries(query).filter(([, value]) => value);
  return given.length ? `${address}?${new URLSearchParams(given)}` : address;
}

async function request(address, options) {
  const response = await fetch(address, { ...options, headers: { "X-Requested-With": "page" } }).catch(() => {
    throw new Error(
      settings.unreachable ?? "The judge does not answer. Start judge serve again, and then try once more.",
    );
  });
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  const refusal = new Error(reply.error ?? `The judge answered with status ${response.status}.`);
  throw Object.assign(refusal, { status: response.status });
}

export const get = async (address, query = {}) => (await request(withQuery(address, query))).json();

export const post = async (address, body) => (await request(address, { method: "POST", body })).json();

// Yields each line of the reply, parsed, as it arrives.
export async function* postForLines(address, body, signal) {
  const response = await request(address, { method: "POST", body, signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { done, value } = await reader.read().catch(() => ({ done: true, value: "" }));
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop();
    for (const message of lines.map((line) => JSON.parse(line))) {
      if (message.error) throw new Error(message.error);
      yield message;
    }
  }
}

/**
 * Has the server do long work, and returns its result.
 * @param {string} address
 * @param {FormData | URLSearchParams | undefined} body
 * @param {(event: any) => void} onEvent
 * @param {AbortSignal} [signal] ends the waiting, though not the work
 */
export async function postLive(address, body, onEvent, signal) {
  for await (const message of postForLines(withQuery(address, { live: "on" }), body, signal)) {
    if (message.result) return message.result;
    onEvent(message);
  }
  throw new Error("The judge stopped before it had finished. Start judge serve again, and try once more.");
}

export const isPending = ({ status, rejudging }) => rejudging || status === "queued" || status === "running";

/**
 * Asks until the submission has no job, even while the server is being restarted.
 * @param {number | string} id
 * @param {() => boolean} isWanted
 * @returns the record, or null once it is no longer wanted
 */
export async function awaitVerdict(id, isWanted = () => true) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 700));
    if (!isWanted()) return null;
    const record = await get(path`api/submissions/${id}`).catch((error) => {
      if (error.status) throw error;
    });
    if (record && !isPending(record)) return record;
  }
}

// The user's name, the languages and the verdicts' titles.
export const settings = {};

export async function loadSettings() {
  if (!settings.verdicts) Object.assign(settings, await get("api/settings"));
}

const scripts = new Map();

// For the libraries that only some pages need.
export function loadScript(src) {
  if (!scripts.has(src)) {
    const loaded = new Promise((onload, reject) => {
      const onerror = () => {
        scripts.delete(src);
        reject(new Error(`${src} did not load. Is judge serve still running?`));
      };
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    scripts.set(src, loaded);
  }
  return scripts.get(src);
}
