import type { z } from 'zod'
import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'

/** The message for every zod issue whose schema names none. Pass it as `{ error: issuePhrase }`. */
export function issuePhrase(issue: z.core.$ZodRawIssue): Phrase {
  if (issue.code === 'too_big') {
    const keys = { string: 'validation.tooLong', array: 'validation.tooMany' } as const
    return phrase(keys[issue.origin as keyof typeof keys] ?? 'validation.tooBig', {
      limit: Number(issue.maximum),
    })
  }
  if (issue.input === undefined || issue.input === null || issue.input === '')
    return phrase('validation.required')
  if (issue.code === 'too_small') {
    const keys = { string: 'validation.tooShort', array: 'validation.tooFew' } as const
    return phrase(keys[issue.origin as keyof typeof keys] ?? 'validation.tooSmall', {
      limit: Number(issue.minimum),
    })
  }
  return phrase('validation.invalid')
}
