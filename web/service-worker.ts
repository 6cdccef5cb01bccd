// Keeps an exported site working offline. Each version is fetched whole into a cache of its own before it takes over,
// so a page never gets a mix of two. Games are in localStorage, which this never touches.

/** `doublemaze play --export` writes this above the script. The version changes with any byte of the files. */
declare const SITE: {
  readonly version: string;
  /** The hash of each file, by its name, in the form of an `integrity` attribute. */
  readonly files: Readonly<Record<string, string>>;
};

// TypeScript cannot load the types of a worker beside those of a page.
interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const scope = self as unknown as {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

const FOLDER = scope.registration.scope;
/** Caches belong to a whole host, which may hold several sites. */
const CACHE_PREFIX = `doublemaze ${FOLDER} `;
const CACHE = CACHE_PREFIX + SITE.version;
/** A tab that is still on an earlier version may yet ask for its solver. */
const EARLIER_VERSIONS_KEPT = 2;

class BadFile extends Error {}

/** In the midst of an upload, some files are missing or still the old ones. The browser tries again at the next visit. */
async function download([name, hash]: [string, string]): Promise<[address: string, file: Response]> {
  // The query and "reload" get past stale copies on the way.
  const response = await fetch(`${FOLDER}${name}?v=${SITE.version}`, { cache: "reload" });
  if (response.status >= 500) throw new Error(response.statusText);
  // Checked here, as `fetch` gives one error for a wrong hash and for a cut connection.
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== hash) throw new BadFile();
  // A copy, as a browser refuses a redirected response for a page, and some hosts redirect index.html.
  return [FOLDER + name, new Response(bytes, { headers: response.headers })];
}

async function install(): Promise<void> {
  let reason = "the connection failed";
  try {
    const files = await Promise.all(Object.entries(SITE.files).map(download));
    reason = "the browser has no room for it";
    const cache = await caches.open(CACHE);
    await Promise.all(files.map((file) => cache.put(...file)));
    await scope.skipWaiting();
  } catch (error) {
    if (error instanceof BadFile) reason = "one of its files is missing or has been changed";
    new BroadcastChannel(`doublemaze ${new URL(FOLDER).pathname}`).postMessage(reason);
    throw error;
  }
}

async function activate(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(earlier.slice(0, -EARLIER_VERSIONS_KEPT).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const [address] = request.url.split(/[?#]/);
  const file = address === FOLDER ? `${FOLDER}index.html` : address;
  return (await caches.match(file, { cacheName: CACHE })) ?? (await caches.match(file)) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

export {};
