import {
  enrolmentProof,
  enrolmentReply,
  identityProof,
  recoveryCodesReply,
  secondFactorReply,
} from '@/lib/accounts/sign-in/second-factor-schemas'
import {
  beginEnrolment,
  finishEnrolment,
  readSecondFactor,
} from '@/lib/accounts/sign-in/server/own-second-factor'
import { route } from '@/lib/api/server/route'

export const GET = route({
  summary: "Whether one's own sign-in asks for an authenticator code",
  access: 'profile:manage',
  reply: secondFactorReply,
  handler: ({ user }) => readSecondFactor(user.id),
})

export const POST = route({
  summary: 'Get a new secret for an authenticator app',
  access: 'profile:manage',
  body: identityProof,
  reply: enrolmentReply,
  errors: ['conflict', 'rate_limited'],
  handler: ({ body, user, now }) => beginEnrolment({ user, now }, body.currentPassword),
})

export const PUT = route({
  summary: 'Switch authenticator codes on with a first code',
  description: "Returns the recovery codes, this once, and ends one's other sign-ins.",
  access: 'profile:manage',
  body: enrolmentProof,
  reply: recoveryCodesReply,
  errors: ['conflict'],
  handler: ({ body, user, now }) => finishEnrolment({ user, now }, body.code),
})
