import { z } from 'zod'
import { ROLES } from '@/lib/accounts/permissions'
import { phrase } from '@/lib/platform/i18n/phrase'
import { emailAddress, line, normalizeEmail, optional, wholeNumber } from '@/lib/platform/validation/fields'
import { MAX_IDLE_MINUTES } from './idle-lock'

export const MIN_PASSWORD_LENGTH = 6
const MAX_PASSWORD_LENGTH = 256

export const username = z
  .string()
  .overwrite(normalizeEmail)
  .min(3, { error: phrase('validation.usernameShort'), abort: true })
  .pipe(emailAddress())

export const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, phrase('validation.passwordShort'))
  .max(MAX_PASSWORD_LENGTH)
export const typedPassword = z.string().max(MAX_PASSWORD_LENGTH)
export const firstName = optional(line(80))

/** Checks that a new password was typed the same both times. A confirmation by itself changes nothing, so it fails too. */
export const passwordConfirmed = z.refine<{ password?: string; confirmation: string }>(
  ({ password = '', confirmation }) => password === confirmation,
  { path: ['confirmation'], error: phrase('validation.passwordsDiffer') },
)

export const signInCode = optional(line(60)).meta({
  description: 'From the authenticator app, or a recovery code. Needed after a `code_required`.',
})

export const loginRequest = z.object({
  username: z.string().overwrite(normalizeEmail).min(1).max(254),
  password: typedPassword.min(1),
  code: signInCode,
  redirectTo: z.string().max(2000).nullish().meta({ description: 'Honoured if it is a path under /admin.' }),
})
export type LoginRequest = z.output<typeof loginRequest>

export const loginReply = z.object({ success: z.literal(true), redirectTo: z.string() })

export const setupRequest = z.object({ token: line(200).min(1), username, firstName, password: newPassword })
export type SetupRequest = z.output<typeof setupRequest>

export const resetRequest = setupRequest.pick({ token: true, password: true }).extend({ code: signInCode })
export type ResetRequest = z.output<typeof resetRequest>

export const unlockRequest = z.object({ currentPassword: typedPassword.min(1) })

export const idleLockChoice = z.object({
  minutes: wholeNumber(z.number().min(1).max(MAX_IDLE_MINUTES))
    .nullable()
    .meta({ description: 'Null for never.' }),
})

export const passwordLinkReply = z.object({ url: z.string(), expiresAt: z.iso.datetime() })
export type PasswordLink = z.output<typeof passwordLinkReply>

export const signInReply = z.object({
  id: z.int(),
  device: z.enum(['phone', 'tablet', 'computer', 'unknown']),
  browser: z.string().nullable(),
  system: z.string().nullable(),
  createdAt: z.iso.datetime(),
  lastSeenAt: z.iso.datetime(),
  isCurrent: z.boolean(),
})
export type SignIn = z.output<typeof signInReply>

export const currentUserReply = z.object({
  id: z.int(),
  username: z.string(),
  firstName: z.string().nullable(),
  email: z.string().nullable(),
  imageUrl: z.string().nullable(),
  isAdmin: z.boolean(),
  role: z.enum(ROLES),
  therapistId: z.int().nullable().meta({ description: "A therapist's column, while it is on the team." }),
})
export type CurrentUser = z.output<typeof currentUserReply>

export const deviceUserReply = currentUserReply.extend({
  idleMinutes: z.int().optional().meta({ description: 'Only if this device locks when it is left alone.' }),
})
export type DeviceUser = z.output<typeof deviceUserReply>

export interface SignedInUser extends CurrentUser {
  /** `lockId` is set while the back-office is locked on this device. */
  signIn: { id: number; createdAt: Date; lockId: string | null; idleMinutes: number | null }
}
