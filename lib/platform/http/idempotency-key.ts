export function newIdempotencyKey(): string {
  // `crypto.randomUUID` would be simpler, but a page served over plain HTTP lacks it.
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
