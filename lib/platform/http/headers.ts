export const XSRF_COOKIE = 'XSRF-TOKEN'
export const XSRF_HEADER = 'X-XSRF-TOKEN'
export const TOTAL_COUNT_HEADER = 'X-Total-Count'
export const IDEMPOTENCY_HEADER = 'Idempotency-Key'
export const VISIT_TOKEN_HEADER = 'X-Visit-Token'
/** Marks a call that a screen made by itself, which must not keep a sign-in alive. */
export const BACKGROUND_HEADER = 'X-Background'
