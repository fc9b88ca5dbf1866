/** `scripts/build.js` supplies this module. */

/** The compiled library. */
export function wasm(): Uint8Array<ArrayBuffer>;

/** The program of `worker.ts`. */
export const worker: string;
