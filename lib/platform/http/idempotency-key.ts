export function newIdempotencyKey(): string {
  // Not randomUUID, which a page served over plain HTTP lacks.
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
