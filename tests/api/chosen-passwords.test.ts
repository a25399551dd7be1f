import { issueFirstAdminLink } from '@/lib/accounts/sign-in/server/create-first-admin'
import { editProfile, editUser, linkToken, STAFF } from '../support/accounts'
import { NOW } from '../support/owner'
import { expectInvalid } from '../support/replies'
import { changeSettings, createUser, signedInAdmin, signedInStaff, useSalon, visitor } from '../support/salon'

useSalon()

const HER = { username: 'sample.keller@example.org', firstName: 'Gülşen' }

it("a user's own password must still be one without her names and the salon's", async () => {
  await changeSettings({ name: 'Rosengarten' })
  const her = await signedInStaff(HER.username)
  for (const password of ['Almas2027!', 'ROSENGARTEN-1', 'gulsen.keller', 'Keller123456', 'صالون٢٠٢٧']) {
    const { body } = await editProfile(her, { ...HER, password })
    expect([password, body.fields]).toEqual([password, { password: expect.stringMatching(/your name/) }])
  }
  for (const password of ['k7#pqz', 'Rosengarten under snow'])
    expect((await editProfile(her, { ...HER, password })).status).toBe(200)
})

it('the set-up link and a password link refuse such a password, and then take a better one', async () => {
  const setup = { ...HER, token: await issueFirstAdminLink(new Date(NOW)) }
  expectInvalid(await visitor().post('/api/auth/setup', { ...setup, password: 'Keller2027' }), 'password')
  const owner = visitor()
  expect((await owner.post('/api/auth/setup', { ...setup, password: 'k7#pqz' })).status).toBe(200)

  const token = await linkToken(owner, (await createUser(STAFF, false)).id)
  const reset = (password: string) => visitor().post('/api/auth/reset-password', { token, password })
  expectInvalid(await reset('Staff2027'), 'password')
  expect((await reset('k7#pqz')).status).toBe(200)
})

it('an admin may still give one to a colleague, as programs written for earlier releases do', async () => {
  const { id: userId } = await createUser(STAFF, false)
  const reply = await editUser(await signedInAdmin(), { userId, username: STAFF, password: 'Almas2027!' })
  expect(reply.status).toBe(200)
})
