import { admitToScreen } from '@/lib/accounts/sign-in/server/admit-to-screen'
import { log } from '@/lib/platform/runtime/log'
import { editProfile, linkToken, NEW_PASSWORD, STAFF } from '../support/accounts'
import { OWNER } from '../support/owner'
import { createUser, signedInAdmin, signedInStaff, useSalon, visitor } from '../support/salon'

useSalon()

/** The lines that are logged from now on, each with its message as `msg`. */
function watchLog(): object[] {
  const lines: object[] = []
  jest.spyOn(log(), 'info').mockImplementation((facts, msg) => lines.push({ ...facts, msg }))
  return lines
}

const proofsIn = (lines: object[]): object[] => lines.filter((line) => 'proof' in line)

it('each try to sign in is logged with the id of its account, and with nothing that was typed', async () => {
  const { id } = await createUser(OWNER.username, true)
  const lines = watchLog()
  for (const typed of [{ password: 'a wrong guess' }, { username: 'nobody@example.org' }, {}])
    await visitor({ 'x-forwarded-for': '192.0.2.1' }).post('/api/auth/login', { ...OWNER, ...typed })
  expect(proofsIn(lines)).toEqual([
    { msg: 'proof refused', proof: 'password', user: id },
    { msg: 'proof refused', proof: 'password' },
    { msg: 'proof accepted', proof: 'password', user: id },
  ])
  for (const typed of ['example.org', 'a wrong guess', OWNER.password, '192.0.2.1'])
    expect(JSON.stringify(lines)).not.toContain(typed)
})

it('a password link and a current password are logged too', async () => {
  const owner = await signedInAdmin()
  const { id } = await createUser(STAFF, false)
  const token = await linkToken(owner, id)
  const lines = watchLog()
  await visitor().post('/api/auth/reset-password', { token, password: NEW_PASSWORD })
  await editProfile(owner, { ...OWNER, password: NEW_PASSWORD, currentPassword: 'a wrong guess' })
  expect(proofsIn(lines)).toEqual([
    { msg: 'proof accepted', proof: 'passwordLink', user: id },
    { msg: 'proof refused', proof: 'currentPassword', user: owner.id },
  ])
  expect(JSON.stringify(lines)).not.toContain(token)
})

it("a call's line says who made it, and why it was refused", async () => {
  const owner = await signedInAdmin()
  const staff = await signedInStaff()
  const made = await owner.post('/api/admin/api-tokens', { name: 'Sample Books', permissions: ['team:read'] })
  const program = visitor({ authorization: `Bearer ${made.body.token}` })
  const lines = watchLog()
  for (const caller of [owner, staff, program, visitor()]) await caller.get('/api/admin/users')
  const call = { msg: 'request', method: 'GET', route: '/api/admin/users', ms: expect.any(Number) }
  expect(lines).toEqual([
    { ...call, status: 200, user: owner.id },
    { ...call, status: 403, user: staff.id, refusal: 'forbidden' },
    { ...call, status: 403, apiToken: made.body.id, refusal: 'forbidden' },
    { ...call, status: 401, refusal: 'unauthenticated' },
  ])
})

it('a screen is logged only when it is refused', async () => {
  const { body: staff } = await (await signedInStaff()).get('/api/auth/me')
  const lines = watchLog()
  expect([admitToScreen(staff, '/admin/diary'), admitToScreen(staff, '/admin/users')]).toEqual([true, false])
  expect(lines).toEqual([{ msg: 'screen refused', screen: '/admin/users', user: staff.id }])
})
