// What only shows behind a proxy. Takes the site's http and https addresses.
import assert from 'node:assert/strict'

const [plainSite, site] = process.argv.slice(2)
const account = { username: process.env.ADMIN_USERNAME, password: process.env.ADMIN_PASSWORD }

for (const [from, to] of [
  [`${plainSite}/ar`, '/ar'],
  [`${site}/services?x=1`, '/de/services?x=1'],
  [`${site}/admin/diary`, '/admin/login'],
]) {
  const reply = await fetch(from)
  assert.ok(reply.ok && reply.url.startsWith(site + to), `${from} led to ${reply.url}`)
  assert.equal(reply.headers.get('strict-transport-security'), 'max-age=31536000')
}
const refusedByProxy = await fetch(`${site}/${'a'.repeat(10_000)}`)
assert.deepEqual(
  [refusedByProxy.status, refusedByProxy.headers.has('strict-transport-security')],
  [414, true],
)

const login = await fetch(`${site}/api/auth/login`, { method: 'POST', body: JSON.stringify(account) })
const cookies = login.headers.getSetCookie()
assert.ok(cookies.length > 0 && cookies.every((line) => line.includes('; Secure')))
const cookie = cookies.map((line) => line.split(';')[0]).join('; ')
const headers = { cookie, 'x-xsrf-token': /XSRF-TOKEN=([^;]+)/.exec(cookie)?.[1] ?? '' }
assert.equal((await fetch(`${site}/admin/diary`, { headers })).url, `${site}/admin/diary`)
assert.equal(
  (await (await fetch(`${site}/api/auth/session`, { headers })).json()).user.username,
  account.username,
)

const body = new FormData()
body.set('image', new Blob([Buffer.alloc(15_000_000)]))
const upload = await fetch(`${site}/api/admin/images`, { method: 'POST', headers, body })
assert.match((await upload.json()).message, /5\s?MB/)

const statuses = []
for (let guess = 0; guess < 11; guess++) {
  const forged = { 'x-forwarded-for': `192.0.2.${guess}` }
  const wrong = JSON.stringify({ ...account, password: 'a wrong guess' })
  statuses.push(
    (await fetch(`${site}/api/auth/login`, { method: 'POST', headers: forged, body: wrong })).status,
  )
}
assert.deepEqual(statuses, [...Array(10).fill(401), 429])
