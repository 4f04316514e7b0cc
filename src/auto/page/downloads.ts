// Reads again what the page has loaded, from the cache if it can, and only so much in all.

/** For all files together, in bytes. */
export const BUDGET = 8_000_000;
/** A server that sends nothing for this many ms is given up. */
const PATIENCE_MS = 20_000;
const PARTIAL_CONTENT = 206;

type Fetch = (address: string, options: RequestInit) => Promise<Response>;

/** A file whose parts can be read. */
export interface RemoteFile {
  /** Fewer bytes come back at the end of the file. Rejects if the budget does not allow it. */
  read(offset: number, length: number): Promise<Uint8Array<ArrayBuffer>>;
  close(): void;
}

/** One response, which is kept as far as it has been read. */
class Body {
  readonly #reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>;
  readonly #downloads: Downloads;
  readonly #chunks: Uint8Array<ArrayBuffer>[] = [];
  length = 0;

  constructor(stream: ReadableStream<Uint8Array<ArrayBuffer>>, downloads: Downloads) {
    this.#reader = stream.getReader();
    this.#downloads = downloads;
  }

  async upTo(end: number): Promise<Blob> {
    while (this.length < end) {
      const { value } = await this.#reader.read();
      if (!value) break;
      this.#chunks.push(value);
      this.length += value.length;
      this.#downloads.left -= value.length;
      this.#downloads.require(0);
    }
    return new Blob(this.#chunks);
  }

  close(): void {
    this.#reader.cancel().catch(() => {});
  }
}

export class Downloads {
  /** What is left of the budget. */
  left = BUDGET;
  readonly #fetch: Fetch;

  constructor(fetch: Fetch) {
    this.#fetch = fetch;
  }

  /** Throws unless the budget has this many bytes left. */
  require(bytes: number): void {
    if (!(bytes <= this.left)) throw new RangeError('It is too large to read.');
  }

  /** @param size Its size in bytes if that is known, or else 0. */
  async text(address: string, size: number): Promise<string> {
    this.require(size || 1);
    const response = await this.#request(address);
    const body = new Body(response.body!, this);
    try {
      this.require(Number(response.headers.get('content-length')));
      return await (await body.upTo(Infinity)).text();
    } finally {
      body.close();
    }
  }

  /** Asks for ranges. If the server sends the whole file instead, that is read only as far as needed. */
  open(address: string): RemoteFile {
    const isZipped = /\.gz(\?|$)/.test(address);
    let whole: Body | undefined;
    const bytesOf = async (body: Body, offset: number, end: number) => {
      this.require(end - body.length);
      return new Uint8Array(await (await body.upTo(end)).slice(offset, end).arrayBuffer());
    };
    const read: RemoteFile['read'] = async (offset, length) => {
      const end = offset + length;
      if (whole) return bytesOf(whole, offset, end);
      this.require(length);
      const range = `bytes=${offset}-${end - 1}`;
      const response = await this.#request(address, isZipped ? {} : { range });
      if (response.status === PARTIAL_CONTENT) {
        const part = new Body(response.body!, this);
        return bytesOf(part, 0, length).finally(() => part.close());
      }
      const mustUnzip = isZipped && !response.headers.has('content-encoding');
      const stream = response.body!;
      whole = new Body(
        mustUnzip ? stream.pipeThrough(new DecompressionStream('gzip')) : stream,
        this,
      );
      return bytesOf(whole, offset, end);
    };
    return { read, close: () => whole?.close() };
  }

  async #request(address: string, headers: Record<string, string> = {}): Promise<Response> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await this.#fetch(address, { cache: 'force-cache', headers, signal });
    if (!response.ok) throw new Error(`Its server answered ${response.status}.`);
    return response;
  }
}
