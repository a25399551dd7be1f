import type { z } from 'zod'
import { SETUP_PATH } from '@/lib/accounts/sign-in/paths'
import { newPassword, username } from '@/lib/accounts/sign-in/schemas'
import {
  createFirstAdmin,
  hasAdmin,
  issueFirstAdminLink,
} from '@/lib/accounts/sign-in/server/create-first-admin'
import { isAppError } from '@/lib/platform/http/errors'
import { environment, publicUrl } from '@/lib/platform/runtime/environment'
import { OperatorError } from '@/lib/platform/runtime/operator-error'

function checked(schema: z.ZodType<string>, value: string, sentence: string): string {
  const result = schema.safeParse(value)
  if (!result.success) throw new OperatorError(sentence)
  return result.data
}

/** Creates the first admin from the environment, or returns the one-time link that does. */
export async function ensureAdmin(): Promise<string | null> {
  if (await hasAdmin()) return null
  const { ADMIN_USERNAME, ADMIN_PASSWORD } = environment()
  if (!ADMIN_USERNAME || !ADMIN_PASSWORD) {
    const token = await issueFirstAdminLink(new Date())
    return token && `${publicUrl()}${SETUP_PATH}?token=${token}`
  }
  await createFirstAdmin(
    checked(username, ADMIN_USERNAME, 'ADMIN_USERNAME must be an e-mail address.'),
    checked(newPassword, ADMIN_PASSWORD, 'ADMIN_PASSWORD must have 6 to 256 characters.'),
    new Date(),
  ).catch((error: unknown) => {
    throw isAppError(error)
      ? new OperatorError('ADMIN_PASSWORD is one of the most common passwords; choose another.')
      : error
  })
  return null
}
