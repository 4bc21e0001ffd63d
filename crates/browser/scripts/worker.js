// A worker runs the engine, one request at a time. After a failure its memory cannot be trusted, so it is not used again.

/**
 * @typedef {{address: string, body?: Uint8Array, accept: string, languages: string, today: string,
 *   isOneFile: boolean}} Question
 * @typedef {{question: Question, module: WebAssembly.Module, fonts: Map<string, ArrayBuffer>,
 *   catalogues: Record<string, string>}} Task It has only the fonts and catalogues that have not been given yet.
 * @typedef {{status: number, headers: [string, string][], body: Blob, memory: number}} Answer
 * @typedef {{share: number} | {answer: Answer} | {lacks: string} | {failure: "memory" | "fault"}} Report
 * @typedef {{default: (from: object) => Promise<{memory: WebAssembly.Memory}>, answer: Function}} Engine It is
 *   what wasm-bindgen makes of `src/lib.rs`.
 */

const REPORT_PAUSE_MS = 100;

/** @param {Report} report */
const tell = (report) => postMessage(report);

/** This is the other side of `src/outlet.rs`. */
class Outlet {
  status = 500;
  /** @type {[string, string][]} */
  headers = [];
  /** @type {BlobPart[]} */
  parts = [];
  reportedAt = performance.now();

  /** @param {number} status */
  begin(status) {
    Object.assign(this, { status, headers: [], parts: [] });
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  header(name, value) {
    this.headers.push([name, value]);
  }

  /** @param {Uint8Array} bytes They are lent from the engine's memory. */
  append(bytes) {
    this.parts.push(bytes.slice());
  }

  /**
   * @param {number} done
   * @param {number} total
   */
  progress(done, total) {
    if (performance.now() - this.reportedAt < REPORT_PAUSE_MS) return;
    this.reportedAt = performance.now();
    tell({ share: done / total });
  }
}

/** @param {Engine} engine */
export function work(engine) {
  /** @type {Map<string, ArrayBuffer>} */
  const fonts = new Map();
  /** @type {Record<string, string>} */
  const catalogues = {};
  /** This says why the engine is about to stop. @type {Report | null} */
  let cause = null;
  const calledByTheEngine = {
    font(/** @type {string} */ file) {
      const bytes = fonts.get(file);
      if (bytes) return new Uint8Array(bytes);
      cause = { lacks: file };
      throw new Error(file);
    },
    catalogue: (/** @type {string} */ name) => catalogues[name],
    panicked(/** @type {string} */ place) {
      cause = { failure: "fault" };
      console.error(`mazepress panicked at ${place}`);
    },
  };
  Object.assign(self, { worker: calledByTheEngine });

  self.onmessage = async (/** @type {MessageEvent<Task>} */ { data }) => {
    const [{ address, body, accept, languages, today, isOneFile }, outlet] = [data.question, new Outlet()];
    data.fonts.forEach((bytes, file) => fonts.set(file, bytes));
    Object.assign(catalogues, data.catalogues);
    try {
      const { memory } = await engine.default({ module_or_path: data.module });
      engine.answer(address, body, accept, languages, today, isOneFile, outlet);
      const { status, headers, parts } = outlet;
      tell({ answer: { status, headers, body: new Blob(parts), memory: memory.buffer.byteLength } });
    } catch (error) {
      // With no panic, Rust traps only when it is refused memory. The browser's own refusal is a RangeError.
      const isMemory = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
      tell(cause ?? { failure: isMemory ? "memory" : "fault" });
    }
  };
}
