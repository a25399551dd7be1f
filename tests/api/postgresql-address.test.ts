import { Client } from 'pg'
import { disconnect, engine } from '@/lib/platform/db/engine'
import { migrate } from '@/lib/platform/db/migrate'
import { connectionConfig } from '@/lib/platform/db/postgresql-url'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { seedSalon } from '@/lib/salon/settings/server/seed-salon'
import { createStorage, runSql } from '../support/storage'

const asDriverReads = (url) => new Client(connectionConfig(url))

it.each([
  ['', false],
  ['sslmode=disable', false],
  ['sslmode=prefer', {}],
  ['sslmode=require', {}],
  ['sslmode=verify-ca', {}],
  ['sslrootcert=system', {}],
  ['sslmode=no-verify', { rejectUnauthorized: false }],
  ['sslmode=require&uselibpqcompat=true', { rejectUnauthorized: false }],
])('"%s" asks for the TLS %j', (query, ssl) => {
  expect(asDriverReads(`postgresql://almas@db.example/almas?${query}`).ssl).toEqual(ssl)
})

it.each(['50%off', 'two words', 'a%2Fb%3F'])(
  'the password %s is read as the driver alone reads it',
  (password) => {
    const url = `postgresql://almas:${password}@db.example/almas?application_name=salon`
    expect(asDriverReads(url).password).toBe(new Client(url).password)
  },
)

if (process.env.TEST_DATABASE_URL) describe('on a server', onServer)

function onServer() {
  let storage
  beforeEach(async () => {
    storage = await createStorage()
  })
  afterEach(() => disconnect().finally(storage.remove))

  const withQuery = (query) => `${storage.env.DATABASE_URL}?${query}`
  const schemasWithSalon = async () =>
    (await runSql(storage.env, "SELECT schemaname FROM pg_tables WHERE tablename = 'Salon'")).map(
      ({ schemaname }) => schemaname,
    )

  async function open(url) {
    Object.assign(process.env, { DATABASE_URL: url, LOG_LEVEL: 'silent' })
    delete globalThis[Symbol.for('almas.shared')]
    await migrate(process.cwd())
    await seedSalon()
    return (await read.$queryRaw`SELECT revision FROM "Salon"`)[0].revision
  }

  it("the address's options apply, but not in the place of Almas's own", async () => {
    const options =
      '-c work_mem=7MB -c TimeZone=Asia/Tokyo -c default_transaction_read_only=off -c lock_timeout=0'
    await open(withQuery(`options=${encodeURIComponent(options)}&lock_timeout=1`))
    const show = async (db, name) => (await db.$queryRaw`SELECT current_setting(${name}) AS value`)[0].value
    expect([await show(read, 'work_mem'), await show(read, 'TimeZone')]).toEqual(['7MB', 'UTC'])
    expect(await write((tx) => show(tx, 'lock_timeout'))).toBe('5s')
    await expect(engine().reader.salon.deleteMany()).rejects.toThrow(/read-only/)
  })

  it('a schema named after the role is passed over', async () => {
    await runSql(storage.env, 'CREATE SCHEMA AUTHORIZATION CURRENT_USER')
    await open(withQuery('schema=public'))
    expect(await schemasWithSalon()).toEqual(['public'])
  })

  it('another place is refused for a new salon, and an existing salon opens as before', async () => {
    await runSql(storage.env, 'CREATE SCHEMA other')
    const queries = ['schema=other', 'options=-c%20search_path%3Dother', 'dbname=other']
    for (const query of queries)
      await expect(open(withQuery(query))).rejects.toThrow(/in DATABASE_URL is not supported.*remove it/)
    expect(await schemasWithSalon()).toEqual([])

    const revision = await open(storage.env.DATABASE_URL)
    for (const query of queries) {
      await disconnect()
      expect(await open(withQuery(query))).toBe(revision)
    }
    expect(await schemasWithSalon()).toEqual(['public'])
  })

  it("psql's forms for a socket open the same salon, whatever their sslmode", async () => {
    const [{ unix_socket_directories: folder }] = await runSql(storage.env, 'SHOW unix_socket_directories')
    const { username, port } = new URL(storage.env.DATABASE_URL)
    const revision = await open(storage.env.DATABASE_URL)
    for (const url of [
      `postgresql://${username}@/${storage.name}?host=${folder}&port=${port}&sslmode=require`,
      `postgresql:///${storage.name}?host=${folder}&port=${port}&user=${username}`,
      `postgresql://${username}@${encodeURIComponent(folder)}:${port}/${storage.name}?sslmode=require`,
    ]) {
      await disconnect()
      expect(await open(url)).toBe(revision)
    }
  })

  it.each([
    ['sslmode=prefer', /does not support SSL.*sslmode=disable/],
    ['sslrootcert=/no/such.pem', /^Cannot use DATABASE_URL.*such\.pem/],
  ])('%s is refused with advice', (query, advice) => expect(open(withQuery(query))).rejects.toThrow(advice))
}
