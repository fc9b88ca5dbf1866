/** What the library refuses, such as a start outside the maze or a text that holds none. */
export class RatmazeError extends Error {
  override name = "RatmazeError";
  /** `"BadText"`, or the name of the error in Rust, such as `"StartOutside"` or `"NoSuchPath"`. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** The question needs more memory than it may have, or can get. Other questions still work. */
export class OutOfMemoryError extends RatmazeError {
  override name = "OutOfMemoryError";
}

export function errorOf(code: string, message: string): RatmazeError {
  const isOfMemory = ["WorkspaceTooSmall", "FrontierTooWide", "OutOfMemory"].includes(code);
  return new (isOfMemory ? OutOfMemoryError : RatmazeError)(code, message);
}
