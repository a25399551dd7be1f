import { z } from 'zod'
import { ROLES } from '@/lib/accounts/permissions'
import {
  currentUserReply,
  firstName,
  newPassword,
  typedPassword,
  username,
} from '@/lib/accounts/sign-in/schemas'
import { email, id, optional, version } from '@/lib/platform/validation/fields'
import { imageFile } from '@/lib/salon/images/schemas'

const flag = z.stringbool({ truthy: ['true'], falsy: ['false'] }).meta({ description: '"true" or "false".' })

export const contactFields = { username, firstName, email: optional(email) }

/** A new password in an edit. Only an empty text keeps the old one, since spaces count as characters. */
export const changedPassword = z
  .preprocess((value: string | undefined) => (value === '' ? undefined : value), newPassword.optional())
  .optional()
  .meta({ description: 'Missing or empty keeps the current one.' })

/** Some programs send an empty text for a file that was not chosen, which `optional` accepts. */
const profileImage = optional(imageFile)

export const profileUpdate = z.object({
  ...contactFields,
  password: changedPassword,
  currentPassword: typedPassword.optional().meta({
    description: "Needed to change one's own password or username once the sign-in is older than 15 minutes.",
  }),
  profileImage,
  removeImage: flag.optional(),
  version,
})

const roleChoice = z.object({
  role: z.enum(ROLES).optional(),
  therapistId: optional(id).meta({ description: 'Her column in the diary. The role `therapist` needs one.' }),
  isAdmin: flag.optional().meta({
    description: '"true" or "false". It counts only without `role`, and "false" leaves a therapist one.',
  }),
})
export type RoleChoice = z.output<typeof roleChoice>

export const userUpdate = profileUpdate.extend({ userId: id, ...roleChoice.shape })
export type UserUpdate = z.output<typeof userUpdate>

export const userCreation = z.object({
  ...contactFields,
  password: newPassword,
  ...roleChoice.shape,
  profileImage,
})
export type UserCreation = z.output<typeof userCreation>

export const userChoice = z.object({ userId: id })
export const passwordLinkRequest = userChoice.extend({
  removeSecondFactor: z
    .boolean()
    .optional()
    .meta({ description: 'If she has authenticator codes, also switches them off and signs her out.' }),
})
export type PasswordLinkRequest = z.output<typeof passwordLinkRequest>

export const userDeletion = userChoice.extend({ version })
export type UserDeletion = z.output<typeof userDeletion>

export const userReply = currentUserReply.extend({ createdAt: z.iso.datetime(), version: z.int() })
export type User = z.output<typeof userReply>

export const profileReply = userReply.extend({
  trustedUntil: z.iso.datetime().meta({ description: 'From then on, `currentPassword` is asked for.' }),
})
export type Profile = z.output<typeof profileReply>
