import { createUser as createAccount } from '@/lib/accounts/users/server/create-user'
import { read } from '@/lib/platform/db/read'
import { editUser, multipart, NEW_PASSWORD, portrait, STAFF, statusOf } from '../support/accounts'
import { signIn } from '../support/caller'
import { NOW, OWNER } from '../support/owner'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { signedInAdmin, signedInStaff, useSalon, visitor } from '../support/salon'

useSalon()

const SECOND = 'second@example.org'
let owner
beforeEach(async () => {
  owner = await signedInAdmin()
})

const create = (fields) =>
  owner.post('/api/admin/users/create', multipart({ username: STAFF, password: NEW_PASSWORD, ...fields }))
const remove = (admin, userId, version) => admin.post('/api/admin/users/delete', { userId, version })
const countAdmins = () => read.user.count({ where: { isAdmin: true } })

describe('creating', () => {
  it('makes a staff account that is listed and can sign in', async () => {
    const profileImage = new File([await portrait()], 'me.png')
    const { status, body } = await create({
      username: ' Staff@Example.org',
      firstName: 'Sample',
      email: '',
      profileImage,
    })
    expect([status, body]).toEqual([
      201,
      {
        id: 2,
        username: STAFF,
        firstName: 'Sample',
        email: null,
        imageUrl: expect.stringMatching(/^\/api\/images\//),
        isAdmin: false,
        role: 'staff',
        therapistId: null,
        createdAt: new Date(NOW).toISOString(),
        version: 1,
      },
    ])
    expect((await owner.get('/api/admin/users')).body).toEqual([
      expect.objectContaining({ id: owner.id }),
      body,
    ])
    expect((await owner.get(body.imageUrl)).headers.get('content-type')).toBe('image/webp')
    expect(await statusOf(await signIn(visitor(), { username: STAFF, password: NEW_PASSWORD }))).toBe(200)
  })

  it('names the field and the fault, and stores nothing', async () => {
    const faults = [
      ['username', 'ab', 'Username must be at least 3 characters.'],
      ['username', 'sample', 'Please enter a valid email address.'],
      ['email', 'sample@', 'Please enter a valid email address.'],
      ['password', '', 'Password must be at least 6 characters.'],
      ['password', 'x7#kq', 'Password must be at least 6 characters.'],
      ['password', undefined, 'Please fill this in.'],
      ['password', 'Password', 'This password is too common. Please choose another.'],
      ['isAdmin', 'perhaps', 'This value is not valid.'],
      ['profileImage', new File(['text'], 'me.png'), 'Please upload an image file (JPEG, PNG, etc.)'],
    ]
    for (const [field, value, message] of faults) {
      const { status, body } = await create({ [field]: value })
      expect([status, body.fields]).toEqual([400, { [field]: message }])
    }
    expectInvalid(await owner.post('/api/admin/users/create', { username: STAFF }), 'body')
    expect(await read.user.count()).toBe(1)
  })

  it('gives a username to one of several who ask at once', async () => {
    const replies = await atOnce(4, () => create())
    expect(countStatuses(replies)).toEqual({ 201: 1, 409: 3 })
    expect(replies.find(({ status }) => status === 409).body.fields).toEqual({
      username: 'This username is already taken.',
    })
  })
})

describe('editing', () => {
  it('keeps a blank password and a missing field, and clears a blank one', async () => {
    const { id } = (await create({ firstName: 'Sample', email: STAFF, isAdmin: 'true' })).body
    const colleague = await signIn(visitor(), { username: STAFF, password: NEW_PASSWORD })
    const { body } = await editUser(owner, { userId: id, username: SECOND, email: '', password: '' })
    expect(body).toMatchObject({
      username: SECOND,
      firstName: 'Sample',
      email: null,
      isAdmin: true,
      version: 2,
    })
    expect(await statusOf(colleague)).toBe(200)
    expect(await statusOf(await signIn(visitor(), { username: SECOND, password: NEW_PASSWORD }))).toBe(200)
  })

  it('refuses a taken username, an older version and an unknown user', async () => {
    const edit = { userId: (await create()).body.id, username: STAFF, version: 1 }
    const taken = await editUser(owner, { ...edit, username: OWNER.username.toUpperCase() })
    expect([taken.status, Object.keys(taken.body.fields)]).toEqual([409, ['username']])
    expect((await editUser(owner, { ...edit, firstName: 'First' })).status).toBe(200)
    expect((await editUser(owner, { ...edit, firstName: 'Second' })).body.code).toBe('stale')
    expect((await remove(owner, edit.userId, 1)).body.code).toBe('stale')
    expect((await editUser(owner, { ...edit, userId: 99 })).status).toBe(404)
  })

  it('takes an empty picture field as no new picture', async () => {
    const { id, imageUrl } = (await create({ profileImage: new File([await portrait()], 'me.png') })).body
    const { status, body } = await editUser(owner, { userId: id, username: STAFF, profileImage: '' })
    expect([status, body.imageUrl]).toEqual([200, imageUrl])
  })

  it('logs who changed what, and of a password only that it changed', async () => {
    const userId = (await create()).body.id
    await editUser(owner, { userId, username: STAFF, isAdmin: 'true', password: OWNER.password })
    await editUser(owner, { userId, username: STAFF })
    await remove(owner, userId)
    const changes = await read.change.findMany({ where: { entityId: userId }, orderBy: { id: 'asc' } })
    expect(changes).toMatchObject(
      ['created', 'updated', 'deleted'].map((action) => ({ action, label: STAFF, username: OWNER.username })),
    )
    expect(changes[1].fields).toEqual({
      isAdmin: { from: false, to: true },
      password: { from: null, to: null },
    })
    expect(JSON.stringify(changes)).not.toMatch(/argon2|linen|amber/)
  })
})

describe('losing access', () => {
  it('a deleted user is out on her next request, and nobody deletes herself', async () => {
    const staff = await signedInStaff()
    expect((await remove(owner, staff.id)).body).toEqual({ success: true })
    expect(await statusOf(staff)).toBe(401)
    expect((await remove(owner, staff.id)).status).toBe(404)
    expect((await remove(owner, owner.id)).body.message).toBe('You cannot delete your own account.')
  })

  it('a demoted admin stays signed in, without her rights', async () => {
    const second = await signedInAdmin(SECOND)
    await editUser(owner, { userId: second.id, username: SECOND, isAdmin: 'false' })
    expect([(await second.get('/api/admin/users')).status, await statusOf(second)]).toEqual([403, 200])
  })

  it('rights that were lost while a request waited for the lock no longer count', async () => {
    const second = await signedInAdmin(SECOND)
    const signIn = await read.signIn.findFirst({ where: { userId: second.id } })
    const actor = { user: { id: second.id, username: SECOND, isAdmin: true, signIn }, now: new Date() }
    const attempt = () => createAccount({ username: STAFF, password: NEW_PASSWORD, isAdmin: true }, actor)
    await editUser(owner, { userId: second.id, username: SECOND, isAdmin: 'false' })
    await expect(attempt()).rejects.toMatchObject({ code: 'forbidden' })
    await remove(owner, second.id)
    await expect(attempt()).rejects.toMatchObject({ code: 'unauthenticated' })
  })
})

describe('one admin remains', () => {
  const demote = (admin, { id }, username) => editUser(admin, { userId: id, username, isAdmin: 'false' })

  it('when the only one steps down', async () => {
    const { status, body } = await demote(owner, owner, OWNER.username)
    expect([status, Object.keys(body.fields), await countAdmins()]).toEqual([409, ['isAdmin'], 1])
  })

  it.each([
    ['demote each other', (a, b) => [demote(a, b, SECOND), demote(b, a, OWNER.username)], 403],
    ['step down', (a, b) => [demote(a, a, OWNER.username), demote(b, b, SECOND)], 409],
    ['delete each other', (a, b) => [remove(a, b.id), remove(b, a.id)], 401],
  ])('when two %s at once', async (_, act, refusal) => {
    const replies = await Promise.all(act(owner, await signedInAdmin(SECOND)))
    expect([countStatuses(replies), await countAdmins()]).toEqual([{ 200: 1, [refusal]: 1 }, 1])
  })
})

describe('signing a user out', () => {
  const signOut = (userId: number) => owner.post('/api/admin/users/sign-out', { userId })

  it("ends all her sign-ins and nobody else's, keeps her password, and is logged", async () => {
    const desk = await signedInStaff(STAFF)
    const phone = await signIn(visitor(), { ...OWNER, username: STAFF })
    const colleague = await signedInStaff(SECOND)
    expect((await signOut(desk.id)).status).toBe(200)
    expect(await Promise.all([desk, phone, colleague, owner].map((each) => statusOf(each)))).toEqual([
      401, 401, 200, 200,
    ])
    expect(await statusOf(await signIn(visitor(), { ...OWNER, username: STAFF }))).toBe(200)
    expect(await read.change.findFirst({ where: { entity: 'user', entityId: desk.id } })).toMatchObject({
      username: OWNER.username,
      fields: { isSignedOut: { to: true } },
    })
  })

  it('spares the device that asks, and knows no deleted user', async () => {
    const phone = await signIn(visitor(), OWNER)
    await signOut(owner.id)
    expect([await statusOf(phone), await statusOf(owner)]).toEqual([401, 200])
    expect((await signOut(99)).status).toBe(404)
  })
})
