import { createHmac } from 'node:crypto'
import { Secret } from 'otpauth'
import { read } from '@/lib/platform/db/read'
import { statusOf } from '../support/accounts'
import { NOW, OWNER } from '../support/owner'
import { atOnce, countStatuses, expectInvalid } from '../support/replies'
import { setClock, signedInAdmin, useSalon, visitor } from '../support/salon'

useSalon()

const PATH = '/api/admin/profile/second-factor'
const later = (seconds) => new Date(Date.parse(NOW) + seconds * 1000)
const login = (code) => visitor().post('/api/auth/login', { ...OWNER, code })

/** RFC 6238, written out so that the library is not checked against itself. */
function codeAt(secret, seconds) {
  const step = Buffer.alloc(8)
  step.writeBigUInt64BE(BigInt(Math.floor(later(seconds).getTime() / 30_000)))
  const hash = createHmac('sha1', Secret.fromBase32(secret).bytes).update(step).digest()
  return String((hash.readUInt32BE(hash[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0')
}

async function ownerWithCodes() {
  const owner = await signedInAdmin()
  const { secret } = (await owner.post(PATH, {})).body
  const { recoveryCodes } = (await owner.put(PATH, { code: codeAt(secret, 0) })).body
  return { owner, secret, recoveryCodes }
}

it('codes are asked for only once a first one is shown, which ends the other sign-ins', async () => {
  const owner = await signedInAdmin()
  const { secret, uri } = (await owner.post(PATH, {})).body
  expect(new URL(uri).searchParams.get('secret')).toBe(secret)
  expectInvalid(await owner.put(PATH, { code: codeAt(secret, 600) }), 'code')
  const elsewhere = visitor()
  expect((await elsewhere.post('/api/auth/login', OWNER)).status).toBe(200)

  expect((await owner.put(PATH, { code: codeAt(secret, 0) })).body.recoveryCodes).toHaveLength(10)
  expect((await elsewhere.get('/api/auth/me')).status).toBe(401)
  expect((await owner.post(PATH, {})).status).toBe(409)
  const asked = await login()
  expect([asked.status, asked.body.code, asked.headers.getSetCookie()]).toEqual([401, 'code_required', []])
  const guess = await visitor().post('/api/auth/login', { ...OWNER, password: 'a wrong guess' })
  expect(guess.body.code).toBe('invalid_credentials')
})

it('a code works once, half a minute early or late, and however it is typed', async () => {
  const { secret } = await ownerWithCodes()
  expect((await login(codeAt(secret, 0))).status).toBe(401)
  setClock(later(300))
  expect((await login(codeAt(secret, 240))).status).toBe(401)
  expect((await login(codeAt(secret, 360))).status).toBe(401)
  expect(countStatuses(await atOnce(3, () => login(codeAt(secret, 270))))).toEqual({ 200: 1, 401: 2 })
  const inArabic = codeAt(secret, 330).replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit])
  expect((await login(` ${inArabic.slice(0, 3)} ${inArabic.slice(3)}`)).status).toBe(200)
})

it('a recovery code works once, and is not stored as it is', async () => {
  const { owner, recoveryCodes } = await ownerWithCodes()
  const [code] = recoveryCodes
  expect(JSON.stringify(await read.secondFactor.findMany())).not.toMatch(
    new RegExp(code.replaceAll('-', '-?')),
  )
  expect((await login(code.toUpperCase().replaceAll('-', ' '))).status).toBe(200)
  expect((await login(code)).body.fields).toHaveProperty('code')
  expect((await owner.get(PATH)).body).toEqual({ isOn: true, recoveryCodesLeft: 9 })
})

it('ten wrong codes stop even the right one for an hour', async () => {
  const { secret } = await ownerWithCodes()
  for (let guess = 0; guess < 10; guess++) expect((await login('wrong')).status).toBe(401)
  expect((await login(codeAt(secret, 30))).status).toBe(429)
  setClock(later(3601))
  expect((await login(codeAt(secret, 3601))).status).toBe(200)
})

it('a password link needs a code too, unless the admin switches codes off with it', async () => {
  const { owner, secret } = await ownerWithCodes()
  const other = await signedInAdmin('other@example.org')
  async function reset(options, code) {
    const { url } = (await other.post('/api/admin/users/password-link', { userId: owner.id, ...options }))
      .body
    const token = new URL(url).searchParams.get('token')
    return (await visitor().post('/api/auth/reset-password', { token, password: OWNER.password, code }))
      .status
  }
  expect(await reset({})).toBe(401)
  expect(await reset({}, codeAt(secret, 30))).toBe(200)
  expect(await reset({ removeSecondFactor: true })).toBe(200)
  expect((await login()).status).toBe(200)
})

it('switching codes off asks an older sign-in for the password, and is logged', async () => {
  const { owner } = await ownerWithCodes()
  setClock(later(16 * 60))
  expectInvalid(await owner.post(`${PATH}/remove`, {}), 'currentPassword')
  expect((await owner.post(`${PATH}/remove`, { currentPassword: OWNER.password })).status).toBe(200)
  expectInvalid(await owner.post(PATH, {}), 'currentPassword')
  expect((await login()).status).toBe(200)
  const changes = await read.change.findMany({ orderBy: { id: 'asc' } })
  expect(changes.map(({ fields }) => fields.secondFactor.to)).toEqual([true, false])
})

it('switching codes off ends the other sign-ins, and all of them if an admin does it', async () => {
  const { owner, recoveryCodes } = await ownerWithCodes()
  const phone = visitor()
  await phone.post('/api/auth/login', { ...OWNER, code: recoveryCodes[0] })
  expect(await statusOf(phone)).toBe(200)
  await owner.post(`${PATH}/remove`, {})
  expect([await statusOf(phone), await statusOf(owner)]).toEqual([401, 200])

  const admin = await signedInAdmin('second@example.org')
  const offerLink = () =>
    admin.post('/api/admin/users/password-link', { userId: owner.id, removeSecondFactor: true })
  await offerLink()
  expect(await statusOf(owner)).toBe(200)
  await owner.put(PATH, { code: codeAt((await owner.post(PATH, {})).body.secret, 0) })
  await offerLink()
  expect([await statusOf(owner), await statusOf(admin)]).toEqual([401, 200])
})
