import { issueFirstAdminLink } from '@/lib/accounts/sign-in/server/create-first-admin'
import { read } from '@/lib/platform/db/read'
import { DAY_MS } from '@/lib/platform/time/dates'
import { editProfile, editUser, linkToken, NEW_PASSWORD, STAFF, statusOf } from '../support/accounts'
import { NOW, OWNER } from '../support/owner'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { setClock, signedInAdmin, signedInStaff, useSalon, visitor } from '../support/salon'

useSalon({ PUBLIC_URL: 'http://salon.example' })

const redeem = (token, password = NEW_PASSWORD, caller = visitor()) =>
  caller.post('/api/auth/reset-password', { token, password })

it('the link for the first admin resets no password', async () => {
  expectInvalid(await redeem(await issueFirstAdminLink(new Date())), 'token')
})

describe('a password link', () => {
  let owner, staff, token
  beforeEach(async () => {
    owner = await signedInAdmin()
    staff = await signedInStaff()
    token = await linkToken(owner, staff.id)
  })

  it('sets the password, signs her in and ends her other sign-ins', async () => {
    const phone = visitor()
    expectInvalid(await redeem(token, 'password'), 'password')
    expect(await statusOf(staff)).toBe(200)
    expect((await redeem(token, NEW_PASSWORD, phone)).status).toBe(200)
    expect((await phone.get('/api/auth/me')).body.username).toBe(STAFF)
    expect(await statusOf(staff)).toBe(401)
    expect(
      (await visitor().post('/api/auth/login', { username: STAFF, password: NEW_PASSWORD })).status,
    ).toBe(200)
  })

  it('outlasts a new first name, but not a new username', async () => {
    await editUser(owner, { userId: staff.id, username: STAFF, firstName: 'Sample' })
    expect(await read.accountLink.count()).toBe(1)
    await editUser(owner, { userId: staff.id, username: 'moved@example.org' })
    expectInvalid(await redeem(token), 'token')
  })

  it('is logged, and its token is stored nowhere', async () => {
    await redeem(token)
    const changes = await read.change.findMany({ orderBy: { id: 'asc' } })
    expect(changes.map(({ username, fields }) => [username, ...Object.keys(fields)])).toEqual([
      [OWNER.username, 'passwordLink'],
      [STAFF, 'password'],
    ])
    const open = await linkToken(owner, staff.id)
    expect(JSON.stringify([await read.change.findMany(), await read.accountLink.findMany()])).not.toContain(
      open,
    )
  })

  it('works once, even when sent several times at once', async () => {
    expect(countStatuses(await atOnce(3, () => redeem(token)))).toEqual({ 200: 1, 400: 2 })
  })

  it('leads to the public address, and is not made for oneself or for nobody', async () => {
    const issue = (userId) =>
      owner.post('/api/admin/users/password-link', { userId }, { host: 'other.example' })
    expect((await issue(staff.id)).body).toEqual({
      url: expect.stringMatching(/^http:\/\/salon\.example\/admin\/reset-password\?token=[\w-]{43}$/),
      expiresAt: '2027-03-02T08:00:00.000Z',
    })
    expect([(await issue(owner.id)).status, (await issue(99)).status]).toEqual([409, 404])
  })

  it('creates no admin', async () => {
    const account = { token, username: 'new@example.org', password: NEW_PASSWORD }
    expectInvalid(await visitor().post('/api/auth/setup', account), 'token')
  })

  it.each([
    ['24 hours', () => setClock(Date.parse(NOW) + DAY_MS)],
    ['a newer link', () => linkToken(owner, staff.id)],
    ['she changes her password', () => editProfile(staff, { username: STAFF, password: NEW_PASSWORD })],
    [
      'an admin changes it',
      () => editUser(owner, { userId: staff.id, username: STAFF, password: NEW_PASSWORD }),
    ],
    ['she is deleted', () => owner.post('/api/admin/users/delete', { userId: staff.id })],
    [
      'the admin who made it is deleted',
      async () =>
        (await signedInAdmin('second@example.org')).post('/api/admin/users/delete', { userId: owner.id }),
    ],
  ])('ends after %s', async (_, happen) => {
    await happen()
    expectInvalid(await redeem(token), 'token')
  })

  it('is not needed when an admin sets the password, which signs her out too', async () => {
    await editUser(owner, { userId: staff.id, username: STAFF, password: NEW_PASSWORD })
    expect([await statusOf(staff), await statusOf(owner)]).toEqual([401, 200])
  })
})
