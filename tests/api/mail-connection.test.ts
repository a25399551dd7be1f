import { isOnThisMachine, verifyMailSignIn } from '@/lib/messaging/channels/server/mail/smtp'
import { environment } from '@/lib/platform/runtime/environment'
import { sendDueMail } from '../support/mail'
import { startMailServer } from '../support/mail-server'
import { signedInAdmin, useSalon } from '../support/salon'

useSalon()

const ACCOUNT = { username: 'post@schön.example', password: 'p@ss:/?#%41 ü' }
const SIGN_IN = {
  authOptional: false,
  logger: false,
  onAuth: ({ username, password }, _, done) =>
    username === ACCOUNT.username && password === ACCOUNT.password
      ? done(null, { user: username })
      : done(new Error('5.7.8 Wrong password')),
}

const servers = {}
beforeAll(async () => {
  servers.tls = await startMailServer({ ...SIGN_IN, secure: true })
  servers.startTls = await startMailServer({ ...SIGN_IN, disabledCommands: [] })
  servers.plain = await startMailServer(SIGN_IN)
})
afterEach(() => Object.values(servers).forEach((server) => server.reset()))
afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())))

function connect(server, { scheme = 'smtp', password = ACCOUNT.password, query = '', ...variables } = {}) {
  const account = [ACCOUNT.username, password].map(encodeURIComponent).join(':')
  const SMTP_URL = server.env.SMTP_URL.replace('smtp://', `${scheme}://${account}@`) + query
  Object.assign(environment(), server.env, { SMTP_URL, MAIL_FROM: undefined }, variables)
}

async function sendTestMail() {
  const owner = await signedInAdmin()
  const { id } = (await owner.post('/api/admin/mail/test')).body
  await sendDueMail(new Date())
  return (await owner.get(`/api/admin/mail/${id}`)).body
}

it.each([
  ['tls', { scheme: 'smtps' }],
  ['startTls', {}],
  ['startTls', { query: '?requireTLS=true' }],
])('signs in over %s with %j, and sends as that account', async (name, options) => {
  connect(servers[name], options)
  expect(await verifyMailSignIn()).toBeNull()
  expect(servers[name].mails).toEqual([])
  expect(await sendTestMail()).toMatchObject({ status: 'sent' })
  expect(servers[name].mails).toMatchObject([
    {
      from: { name: 'Almas', address: 'post@xn--schn-7qa.example' },
      session: { isEncrypted: true, user: ACCOUNT.username, sender: ACCOUNT.username },
    },
  ])
})

it.each([
  ['signIn', 'tls', { scheme: 'smtps', password: 'wrong' }],
  ['encryption', 'tls', { scheme: 'smtps', query: '?tls.rejectUnauthorized=true' }],
  ['encryption', 'startTls', { query: '?tls.rejectUnauthorized=true' }],
  ['encryption', 'plain', { query: '?requireTLS=true' }],
  ['encryption', 'plain', { scheme: 'smtps' }],
])('names %s as the fault of %s with %j, and tries again', async (failure, name, options) => {
  connect(servers[name], options)
  expect(await verifyMailSignIn()).toMatchObject({ failure })
  expect(await sendTestMail()).toMatchObject({ status: 'waiting', failure })
})

it('tells a server that is down from a wrong password', async () => {
  const gone = await startMailServer()
  connect(gone)
  await gone.stop()
  expect(await verifyMailSignIn()).toMatchObject({ failure: 'unreachable' })
})

it.each([
  ['salon.example', { PUBLIC_URL: 'https://salon.example:8443' }],
  ['[192.0.2.7]', { PUBLIC_URL: 'http://192.0.2.7' }],
  ['[ipv6:2001:db8::7]', { PUBLIC_URL: 'http://[2001:db8::7]' }],
  ['host.example', { query: '?name=host.example' }],
])('greets as %s with %j', async (greeting, options) => {
  connect(servers.plain, options)
  await sendTestMail()
  expect(servers.plain.mails).toMatchObject([{ session: { greeting } }])
})

it('sends as MAIL_FROM if that is set', async () => {
  connect(servers.plain, { MAIL_FROM: '"Schön, Salon" <post@example.org>' })
  await sendTestMail()
  expect(servers.plain.mails).toMatchObject([{ from: { name: 'Schön, Salon', address: 'post@example.org' } }])
})

it('accepts a home-made certificate from a server on this machine only', () => {
  const hosts = ['localhost', '[::1]', 'mail.example', '127.0.0.1.example', 'localhost@mail.example']
  expect(hosts.filter((host) => isOnThisMachine(`smtp://${host}:25`))).toEqual(['localhost', '[::1]'])
})
