// Talks to the server. Every address is relative, and so carries the secret in the page's own.

// A tag for template strings that escapes each value as one part of a path.
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

export function withQuery(address, query) {
  const given = Object.entries(query).filter(([, value]) => value);
  return given.length ? `${address}?${new URLSearchParams(given)}` : address;
}

async function request(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error(
      "The judge does not answer. Start judge serve again, and open the address that it prints.",
    );
  });
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  throw new Error(reply.error ?? `The judge answered with status ${response.status}.`);
}

export const get = async (address, query = {}) => (await request(withQuery(address, query))).json();

export const post = async (address, body) => (await request(address, { method: "POST", body })).json();

// Yields each line of the reply, parsed, as it arrives.
export async function* postForLines(address, body) {
  const response = await request(address, { method: "POST", body });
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
      const onerror = () => reject(new Error(`${src} did not load. Is judge serve still running?`));
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    scripts.set(src, loaded);
  }
  return scripts.get(src);
}
