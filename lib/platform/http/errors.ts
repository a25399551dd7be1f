import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'

/** Every code that the API answers with. Its default message is `errors.<code>`. */
export const ERROR_STATUS = {
  invalid: 400,
  unauthenticated: 401,
  invalid_credentials: 401,
  code_required: 401,
  forbidden: 403,
  anti_forgery: 403,
  not_found: 404,
  conflict: 409,
  price_raised: 409,
  stale: 409,
  time_not_free: 409,
  already_done: 409,
  too_large: 413,
  locked: 423,
  rate_limited: 429,
  requests_paused: 429,
  internal: 500,
  unavailable: 503,
} as const

export type ErrorCode = keyof typeof ERROR_STATUS

export interface ErrorBody {
  success: false
  code: ErrorCode
  message: string
  fields?: Record<string, string>
  reasons?: string[]
}

interface ErrorOptions {
  message?: Phrase
  /** The message for each faulty field, by its dotted path, such as `name.de`. */
  fields?: Record<string, Phrase>
  /** Further members of the reply. */
  details?: Record<string, unknown>
  /** The reply's `reasons`, where one message cannot say it all. */
  reasons?: Phrase[]
  retryAfterSeconds?: number
}

/** A refusal. The route wrapper turns it into a reply in the caller's language. */
export class AppError extends Error {
  override readonly name = 'AppError'

  constructor(
    readonly code: ErrorCode,
    readonly options: ErrorOptions = {},
  ) {
    super(options.message ?? phrase(`errors.${code}`))
  }
}

export function isAppError(error: unknown): error is AppError {
  // Compare the name, since each of Next's bundles has its own copy of the class and `instanceof` would fail.
  return error instanceof Error && error.name === 'AppError'
}

export function fieldError(field: string, message: Phrase, code: ErrorCode = 'invalid'): AppError {
  return new AppError(code, { message, fields: { [field]: message } })
}

export function found<T>(record: T | null | undefined): T {
  if (record === null || record === undefined) throw new AppError('not_found')
  return record
}

/** Refuses an edit that was made on an older version of the record. */
export function assertCurrent(record: { version: number }, editedVersion: number | undefined): void {
  if (editedVersion !== undefined && editedVersion !== record.version) throw new AppError('stale')
}
