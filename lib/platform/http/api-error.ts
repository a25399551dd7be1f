import type { ErrorBody, ErrorCode } from './errors'

/** What became of a write that brought no result: `done` if only its reply was lost, `unknown` if nobody can tell. */
export type Outcome = 'failed' | 'unknown' | 'done'

/** A failed call. `message` is for developers; people see `serverMessage` or a text of the screen's own. */
export class ApiError extends Error {
  override readonly name = 'ApiError'

  constructor(
    message: string,
    /** The HTTP status, or 0 when there was no usable reply. */
    readonly status: number,
    readonly endpoint: string,
    readonly body?: unknown,
    private readonly foundOutcome: Outcome = 'failed',
  ) {
    super(message)
  }

  private get reply(): Partial<ErrorBody> {
    return typeof this.body === 'object' && this.body !== null ? this.body : {}
  }

  get code(): ErrorCode | undefined {
    return this.reply.code
  }

  get outcome(): Outcome {
    return this.code === 'already_done' ? 'done' : this.foundOutcome
  }

  /** The message for each faulty field, already in the page's language. */
  get fields(): Record<string, string> {
    return this.reply.fields ?? {}
  }

  get serverMessage(): string | undefined {
    return typeof this.reply.message === 'string' ? this.reply.message : undefined
  }
}

/** What the server said about a failure, in the page's language, if it said anything. */
export function serverMessage(error: unknown): string | undefined {
  return error instanceof ApiError ? error.serverMessage : undefined
}

export function outcomeOf(error: unknown): Outcome {
  return error instanceof ApiError ? error.outcome : 'failed'
}

export function hasErrorCode(error: unknown, code: ErrorCode): error is ApiError {
  return error instanceof ApiError && error.code === code
}
