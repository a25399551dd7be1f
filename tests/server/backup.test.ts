import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { httpCaller, signIn } from '../support/caller'
import { guestRequest } from '../support/guests'
import { OWNER } from '../support/owner'
import { runAlmas, startServer } from '../support/server'
import { createStorage } from '../support/storage'

let storage, server
beforeEach(async () => (storage = await createStorage()))
afterEach(async () => {
  await server?.stop('SIGKILL')
  await storage.remove()
})

async function almas(...args) {
  const { exited, output } = runAlmas(args, { env: storage.env })
  return { code: await exited, output: output() }
}

it('the commands back up and restore a salon while it runs', async () => {
  const file = join(storage.env.DATA_DIR, 'salon.almas')
  expect(await almas('backup', file)).toEqual({ code: 1, output: expect.stringContaining('DATA_DIR') })
  expect(readdirSync(storage.env.DATA_DIR)).toEqual([])

  server = await startServer({ env: storage.env })
  const ask = async (n, time) =>
    (await httpCaller(server.url).post('/api/booking', guestRequest(n, { time }))).status
  await ask(1, '10:00')
  expect(await almas('backup', file)).toEqual({ code: 0, output: expect.stringContaining('salon.almas') })
  await ask(2, '14:00')
  const owner = await signIn(httpCaller(server.url), OWNER)
  const { body: downloaded } = await owner.get('/api/admin/backup')

  expect(await almas('restore', file)).toEqual({
    code: 0,
    output: expect.stringMatching(/restore drops: 1\..*links keep working.*Bookings: 1\..*before-restore/s),
  })
  expect((await owner.get('/api/auth/me')).status).toBe(401)
  expect([await ask(3, '10:00'), await ask(3, '14:00')]).toEqual([409, 200])

  writeFileSync(file, downloaded.subarray(0, -100))
  expect(await almas('restore', file)).toEqual({
    code: 1,
    output: expect.stringMatching(/^.*cut short.*\n$/),
  })
})

it('no command makes a new salon in place of a lost one, but for start --new', async () => {
  const env = { ...storage.env, DATABASE_URL: '' }
  await (await startServer({ env })).stop()
  rmSync(join(env.DATA_DIR, 'almas.db'))
  const runs = [
    ['start'],
    ['seed-demo'],
    ['reset-password', OWNER.username],
    ['import', 'clients', 'README.md'],
  ]
  for (const { exited, output } of runs.map((args) => runAlmas(args, { env })))
    expect([await exited, output()]).toEqual([1, expect.stringContaining('almas start --new')])
  server = await startServer({ env, args: ['--new'] })
})
