// Why a request got no answer.

/** @import { Failure } from "../../web/src/assets/host.js" */

export class Stopped extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure);
    this.failure = failure;
  }
}

/** @type {(error: unknown) => Failure} */
export const failureOf = (error) => (error instanceof Stopped ? error.failure : "fault");
