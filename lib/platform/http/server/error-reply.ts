import { noteFailure } from '@/lib/platform/db/condition'
import { isUnavailable } from '@/lib/platform/db/failures'
import { translatorFor } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import { translatePhrase } from '@/lib/platform/i18n/phrase'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { AppError, ERROR_STATUS, type ErrorBody, isAppError } from '../errors'

function asAppError(error: unknown): AppError {
  if (isAppError(error)) return error
  log().error({ failure: describeFailure(error) }, 'request failed')
  noteFailure(error)
  return isUnavailable(error)
    ? new AppError('unavailable', { retryAfterSeconds: 5 })
    : new AppError('internal')
}

export async function errorReply(error: unknown, locale: Locale): Promise<Response> {
  const { code, message, options } = asAppError(error)
  const t = await translatorFor(locale)
  const fields = Object.entries(options.fields ?? {}).map(
    ([name, text]) => [name, translatePhrase(t, text)] as const,
  )
  const body: ErrorBody = {
    success: false,
    code,
    // With one faulty field, its message says more than the general one.
    message: (!options.message && fields.length === 1 && fields[0]?.[1]) || translatePhrase(t, message),
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
    reasons: options.reasons?.map((reason) => translatePhrase(t, reason)),
    ...options.details,
  }
  const headers = new Headers({ 'Cache-Control': 'no-store' })
  if (options.retryAfterSeconds) headers.set('Retry-After', String(options.retryAfterSeconds))
  return Response.json(body, { status: ERROR_STATUS[code], headers })
}
