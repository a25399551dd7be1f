import { z } from 'zod'
import { changedPassword } from '@/lib/accounts/users/schemas'
import { passwordConfirmed } from './schemas'

const form = z.object({ password: changedPassword, confirmation: z.string() }).check(passwordConfirmed)

it.each([
  ['', '', []],
  ['tulip-garden', 'tulip-garden', []],
  ['tulip-garden', '', ['confirmation']],
  ['', 'tulip-garden', ['confirmation']],
])('the password "%s" with the confirmation "%s" has the faults %j', (password, confirmation, faults) => {
  const issues = form.safeParse({ password, confirmation }).error?.issues ?? []
  expect(issues.flatMap(({ path }) => path)).toEqual(faults)
})
