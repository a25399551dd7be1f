import { NEW_PASSWORD, statusOf } from '../support/accounts'
import { httpCaller, signIn } from '../support/caller'
import { OWNER } from '../support/owner'
import { atOnce } from '../support/replies'
import { runAlmas, startServer } from '../support/server'
import { createStorage } from '../support/storage'

let storage, server
beforeAll(async () => {
  storage = await createStorage()
  server = await startServer({ env: storage.env })
})
afterAll(async () => {
  await server.stop()
  await storage.remove()
})

async function resetPassword(args, input = '') {
  const env = { ...storage.env, PUBLIC_URL: server.url }
  const { child, output, exited } = runAlmas(['reset-password', ...args], { env })
  child.stdin.end(input)
  return { code: await exited, output: output() }
}

const login = (password) => httpCaller(server.url).post('/api/auth/login', { ...OWNER, password })

it('lets a throttled owner back in while the server runs, by link and by password', async () => {
  const earlier = await signIn(httpCaller(server.url), OWNER)
  await atOnce(10, (n) => login(`guess ${n}`))
  expect((await login(OWNER.password)).status).toBe(429)

  const printed = await resetPassword([OWNER.username.toUpperCase()])
  const link = new URL(/http\S+/.exec(printed.output)[0])
  expect([printed.code, link.origin]).toEqual([0, server.url])
  const owner = httpCaller(server.url)
  await owner.post('/api/auth/reset-password', {
    token: link.searchParams.get('token'),
    password: NEW_PASSWORD,
  })
  expect([await statusOf(owner), await statusOf(earlier)]).toEqual([200, 401])

  expect((await resetPassword([OWNER.username, '--password-stdin'], `${OWNER.password}\n`)).code).toBe(0)
  expect([(await login(OWNER.password)).status, await statusOf(owner)]).toEqual([200, 401])
})

it.each([
  [['nobody@example.org'], '', 'There is no user "nobody@example.org".'],
  [[], '', 'Usage: almas reset-password USER [--password-stdin] [--codes-off]'],
  [[OWNER.username, '--password-stdin'], '', 'The password must be one line of 6 to 256 characters.'],
  [
    [OWNER.username, '--password-stdin'],
    'password',
    'This is one of the most common passwords; choose another.',
  ],
])('refuses %j with "%s" in one sentence', async (args, input, sentence) => {
  expect(await resetPassword(args, input)).toEqual({ code: 1, output: `${sentence}\n` })
})
