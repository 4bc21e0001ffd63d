// A line of requests, and the worker that answers them. A worker cannot be interrupted, so it is ended and replaced.

import { Stopped, failureOf } from "./failure.js";
import { WHOLE_ENGINE } from "./parts.js";

/** @import { Parts } from "./parts.js" */
/** @import { Call, Failure } from "../../web/src/assets/host.js" */
/** @import { Question, Report, Task } from "./worker.js" */

/**
 * @typedef {Call & {question: Question, resolve: (response: Response) => void,
 *   reject: (error: unknown) => void}} Job
 */

/** Work that nobody wants gets this long to finish, since a new worker has to learn again what the old one knew. */
const GRACE_MS = 150;
/** An engine never gives memory back, so one that has grown past this is replaced. */
const KEPT_BYTES = 200_000_000;

export class Lane {
  /** @type {Job[]} */
  waiting = [];
  /** @type {Job | null} */
  running = null;
  /** @type {Worker | null} */
  worker = null;
  /** @type {WebAssembly.Module | null} */
  engine = null;
  /** The worker has been given this many of the fonts. */
  fontsGiven = 0;
  /** It takes no more requests, and its worker ends with the last. */
  isClosed = false;

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
  }

  /**
   * @param {Question} question
   * @param {Call} call
   * @returns {Promise<Response>}
   */
  ask(question, call) {
    return new Promise((resolve, reject) => {
      const [job, { signal }] = [{ ...call, question, resolve, reject }, call];
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        setTimeout(() => this.running === job && this.finish({ keepsWorker: false }), GRACE_MS);
      });
      this.waiting.push(job);
      if (!this.running) this.next();
    });
  }

  /** Leaves the work in hand to finish alone, and gives a lane that has taken over the rest. */
  handOver() {
    const heir = new Lane(this.parts);
    for (const job of this.waiting.splice(0)) heir.ask(job.question, job).then(job.resolve, job.reject);
    this.isClosed = true;
    return heir;
  }

  next() {
    this.waiting = this.waiting.filter((job) => !job.signal?.aborted);
    this.running = this.waiting.shift() ?? null;
    if (this.running) this.run(this.running);
    else if (this.isClosed) this.endWorker();
  }

  /** @param {Job} job */
  run(job) {
    const { script, engine, fonts } = this.parts;
    if (engine !== this.engine) this.endWorker();
    this.engine = engine;
    const worker = (this.worker ??= new Worker(script));
    worker.onmessage = ({ data }) => this.worker === worker && this.hear(job, data);
    worker.onerror = () => this.worker === worker && this.fail(job, "fault");
    /** @type {Task} */
    const task = {
      question: job.question,
      module: engine,
      fonts: new Map([...fonts].slice(this.fontsGiven)),
      catalogues: this.fontsGiven ? {} : this.parts.catalogues,
    };
    this.fontsGiven = fonts.size;
    worker.postMessage(task);
  }

  /**
   * @param {Job} job
   * @param {Report} report
   */
  hear(job, report) {
    if ("share" in report) return job.onProgress?.(report.share);
    if ("failure" in report && this.parts.isStarter(this.engine))
      return void this.beginAgainWith(job, WHOLE_ENGINE);
    if ("failure" in report) return this.fail(job, report.failure);
    if ("lacks" in report) return void this.beginAgainWith(job, report.lacks);
    const { status, headers, body, memory } = report.answer;
    job.resolve(new Response(body, { status, headers }));
    this.finish({ keepsWorker: memory < KEPT_BYTES });
  }

  /**
   * @param {Job} job
   * @param {string} part
   */
  async beginAgainWith(job, part) {
    this.endWorker();
    try {
      await this.parts.fetch(part);
      if (this.running === job) this.run(job);
    } catch (error) {
      if (this.running === job) this.fail(job, failureOf(error));
    }
  }

  /**
   * @param {Job} job
   * @param {Failure} failure
   */
  fail(job, failure) {
    job.reject(new Stopped(failure));
    this.finish({ keepsWorker: false });
  }

  /** @param {{keepsWorker: boolean}} outcome */
  finish({ keepsWorker }) {
    if (!keepsWorker) this.endWorker();
    this.next();
  }

  endWorker() {
    this.worker?.terminate();
    [this.worker, this.fontsGiven] = [null, 0];
  }
}
