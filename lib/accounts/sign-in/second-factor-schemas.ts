import { z } from 'zod'
import { line } from '@/lib/platform/validation/fields'
import { typedPassword } from './schemas'

export const secondFactorReply = z.object({ isOn: z.boolean(), recoveryCodesLeft: z.int() })
export type SecondFactorState = z.output<typeof secondFactorReply>

export const identityProof = z.object({
  currentPassword: typedPassword
    .optional()
    .meta({ description: 'Needed once the sign-in is older than 15 minutes.' }),
})

export const enrolmentReply = z.object({
  secret: z.string().meta({ description: 'Base32, for typing into the app.' }),
  uri: z.string().meta({ description: 'An otpauth: address.' }),
  qrCode: z.string().meta({ description: 'The address as a picture, in a data URL.' }),
})
export type Enrolment = z.output<typeof enrolmentReply>

export const enrolmentProof = z.object({ code: line(40).min(1) })

export const recoveryCodesReply = z.object({ recoveryCodes: z.array(z.string()) })
export type RecoveryCodes = z.output<typeof recoveryCodesReply>
