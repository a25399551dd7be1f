import { type AppError, type ErrorCode, fieldError } from '@/lib/platform/http/errors'
import type { Messages } from '@/lib/platform/i18n/message-types'
import { phrase } from '@/lib/platform/i18n/phrase'

type Cause = keyof Messages['import']['errors']

const TOO_LARGE: Cause[] = [
  'tooLarge',
  'unpacksTooLarge',
  'tooLittleMemory',
  'tooManyRows',
  'tooManyEvents',
  'tooManyRepeats',
  'tooManyColumns',
]

/** Makes the error that says why a whole file cannot be imported. */
export function refusal(cause: Cause, values?: Record<string, string | number>): AppError {
  const code: ErrorCode = TOO_LARGE.includes(cause) ? 'too_large' : 'invalid'
  return fieldError('file', phrase(`import.errors.${cause}`, values), code)
}
