import { HOUR_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { editProfile, editUser, NEW_PASSWORD, portrait, STAFF, statusOf } from '../support/accounts'
import { signIn } from '../support/caller'
import { NOW, OWNER } from '../support/owner'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { setClock, signedInAdmin, signedInStaff, useSalon, visitor } from '../support/salon'

useSalon()

const SIGN_INS = '/api/admin/profile/sign-ins'
const WINDOWS = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:130.0) Gecko/20100101 Firefox/130.0'
const anotherDevice = () => signIn(visitor({ 'user-agent': WINDOWS }), { ...OWNER, username: STAFF })
const waitMinutes = (minutes) => setClock(Date.parse(NOW) + minutes * MINUTE_MS)

it('changes her own details, and neither her role nor anyone else', async () => {
  const [owner, staff] = [await signedInAdmin(), await signedInStaff()]
  await editProfile(staff, { username: STAFF, firstName: 'Sample', isAdmin: 'true', userId: owner.id })
  expect((await staff.get('/api/admin/profile')).body).toMatchObject({ firstName: 'Sample', isAdmin: false })
  expect((await owner.get('/api/admin/profile')).body).toMatchObject({ firstName: null, isAdmin: true })
  expect((await editProfile(staff, { username: OWNER.username })).status).toBe(409)
  expect((await editProfile(staff, { username: STAFF, version: 1 })).body.code).toBe('stale')
})

it('keeps a picture until it is removed', async () => {
  const staff = await signedInStaff()
  const imageAfter = async (fields) =>
    (await editProfile(staff, { username: STAFF, ...fields })).body.imageUrl
  const imageUrl = await imageAfter({ profileImage: new File([await portrait()], 'me.png') })
  expect(imageUrl).toMatch(/^\/api\/images\//)
  expect(await imageAfter({ removeImage: 'false' })).toBe(imageUrl)
  expect(await imageAfter({ removeImage: 'true' })).toBeNull()
})

it('a new password ends her other sign-ins and copies of this one, and she carries on', async () => {
  const staff = await signedInStaff()
  const [copy, other] = [staff.copy(), await anotherDevice()]
  await editProfile(staff, { username: STAFF, password: NEW_PASSWORD })
  expect(await Promise.all([copy, other].map(statusOf))).toEqual([401, 401])
  expect((await editProfile(staff, { username: STAFF })).status).toBe(200)
  await expect(anotherDevice()).rejects.toThrow('401')
  expect(await statusOf(await signIn(visitor(), { username: STAFF, password: NEW_PASSWORD }))).toBe(200)
})

describe.each([
  ['Profile', editProfile],
  ['Users', (admin, fields) => editUser(admin, { userId: admin.id, ...fields })],
])('her own account, through %s', (_, edit) => {
  const { username, password: currentPassword } = OWNER

  it('asks for the current password after 15 minutes, for the password and the username only', async () => {
    const owner = await signedInAdmin()
    waitMinutes(16)
    expect((await edit(owner, { username, firstName: 'Sample' })).status).toBe(200)
    expectInvalid(await edit(owner, { username: STAFF }), 'currentPassword')
    expectInvalid(await edit(owner, { username, password: NEW_PASSWORD }), 'currentPassword')
    expectInvalid(await edit(owner, { username: STAFF, currentPassword: 'wrong' }), 'currentPassword')
    const copy = owner.copy()
    expect((await edit(owner, { username: STAFF, password: NEW_PASSWORD, currentPassword })).status).toBe(200)
    expect([await statusOf(owner), await statusOf(copy)]).toEqual([200, 401])
  })

  it('does not start the 15 minutes again with a change', async () => {
    const owner = await signedInAdmin()
    waitMinutes(15)
    expect((await edit(owner, { username, password: NEW_PASSWORD })).status).toBe(200)
    waitMinutes(16)
    expectInvalid(await edit(owner, { username, password: currentPassword }), 'currentPassword')
  })
})

it('allows ten guesses at the current password', async () => {
  const staff = await signedInStaff()
  const guess = (n) =>
    editProfile(staff, { username: STAFF, password: NEW_PASSWORD, currentPassword: `guess ${n}` })
  expect(countStatuses(await atOnce(12, guess))).toEqual({ 400: 10, 429: 2 })
})

describe('her sign-ins', () => {
  it('are listed with this one first, without those of others or those that ran out', async () => {
    await signedInStaff()
    setClock(Date.parse(NOW) + 11 * HOUR_MS)
    const staff = await signIn(visitor(), { ...OWNER, username: STAFF })
    await Promise.all([anotherDevice(), signedInAdmin()])
    setClock(Date.parse(NOW) + 13 * HOUR_MS)
    expect((await staff.get(SIGN_INS)).body).toMatchObject([
      { isCurrent: true, device: 'unknown' },
      { isCurrent: false, device: 'computer', browser: 'Firefox', system: 'Windows' },
    ])
  })

  it('can be ended one by one, by her alone', async () => {
    const [owner, staff, other] = [await signedInAdmin(), await signedInStaff(), await anotherDevice()]
    const path = `${SIGN_INS}/${(await staff.get(SIGN_INS)).body[1].id}`
    await owner.delete(path)
    expect(await statusOf(other)).toBe(200)
    await staff.delete(path)
    expect([await statusOf(other), await statusOf(staff)]).toEqual([401, 200])
  })

  it('all end with "sign out everywhere"', async () => {
    const [owner, staff, other] = [await signedInAdmin(), await signedInStaff(), await anotherDevice()]
    await staff.copy().delete(SIGN_INS)
    expect(await Promise.all([staff, other, owner].map(statusOf))).toEqual([401, 401, 200])
  })
})
