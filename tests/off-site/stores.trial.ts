import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { DAY_MS } from '@/lib/platform/time/dates'
import { copyName } from '@/lib/transfer/backup/off-site/copies'
import { inspectOffSite } from '@/lib/transfer/backup/off-site/server/inspect-off-site'
import { parsePlace } from '@/lib/transfer/backup/off-site/server/place'
import { withSpool } from '@/lib/transfer/backup/off-site/server/spool'
import { s3Store } from '@/lib/transfer/backup/off-site/server/stores/s3'
import { restoreBackup } from '@/lib/transfer/backup/server/restore-backup'
import { addBulk, runOffSiteJob, setVariables } from '../support/off-site'
import { NOW, OWNER } from '../support/owner'
import { createUser, setClock, useSalon } from '../support/salon'
import { startRemote } from './programs'

useSalon()
const day = (days) => new Date(Date.parse(NOW) + days * DAY_MS)

let remote, line
async function serve(kind, ...flags) {
  remote = await startRemote(kind, ...flags)
  setVariables({ BACKUP_URL: remote.url(), BACKUP_RECIPIENT: remote.recipient })
}
beforeEach(async () => {
  // S3 refuses a signature that is not of the present.
  setClock(jest.getRealSystemTime())
  await createUser(OWNER.username, true)
})
afterEach(async () => {
  line?.close()
  await remote.stop()
})

/** Routes the product through a line that hands each chunk past a request's first 200 kB to `meddle`. */
async function useFaultyLine(meddle) {
  line = createServer((client) => {
    const server = connect(remote.port, '127.0.0.1')
    const cut = () => [client, server].forEach((socket) => socket.destroy())
    let passed = 0
    client.on('data', (chunk) => {
      if ((passed += chunk.length) > 200_000) meddle(chunk, cut)
      server.write(chunk)
    })
    server.on('error', cut).pipe(client.on('error', cut).on('close', cut))
  })
  await once(line.listen(0, '127.0.0.1'), 'listening')
  setVariables({ BACKUP_URL: remote.url({ via: line.address().port }) })
}

describe.each(['s3', 'webdav'])('with %s', (kind) => {
  it('copies are sent and rotated, and the age program opens them', async () => {
    await serve(kind)
    expect(await inspectOffSite(day(0))).toMatchObject({ state: 'reached', newest: null })
    expect(await runOffSiteJob(day(0))).toMatchObject({ failure: null, latest: { ageMinutes: 0 } })
    const names = Array.from({ length: 16 }, (_, days) => copyName(day(days)))
    for (const name of [...names.slice(1, -1), 'letter.txt'])
      copyFileSync(join(remote.folder, names[0]), join(remote.folder, name))
    const { latest } = await runOffSiteJob(day(15))
    expect(remote.files()).toEqual([...names.slice(2), 'letter.txt'])
    expect(await inspectOffSite(day(15))).toMatchObject({ count: 14, newest: { bytes: latest.bytes } })

    const plain = join(remote.home, 'plain.almas')
    execFileSync('age', ['-d', '-i', remote.keyFile, '-o', plain, join(remote.folder, names[15])])
    expect(await restoreBackup(plain, process.cwd(), day(15))).toMatchObject({ hasSecrets: true })
  })

  it('a wrong password, a wrong path and a read-only account are each reported, without the password', async () => {
    await serve(kind, '--read-only')
    await addBulk(1_000_000)
    mkdirSync(remote.folder)
    for (const [url, failure] of [
      [remote.url({ password: 'hush-wrong' }), 'refused'],
      [remote.url({ path: 'mistyped/copies' }), 'missing'],
      // rclone refuses to write with 500 as S3, and with 404 as WebDAV.
      [remote.url(), kind === 's3' ? 'other' : 'missing'],
    ]) {
      setVariables({ BACKUP_URL: url })
      const outcome = await runOffSiteJob(day(0))
      expect(outcome).toMatchObject({ latest: null, failure, logged: expect.stringContaining('(HTTP ') })
      expect(JSON.stringify([outcome, await inspectOffSite(day(0))])).not.toMatch(/hush|sample/)
    }
    expect(remote.files()).toEqual([])
    setVariables({ BACKUP_URL: remote.url({ path: 'mistyped/copies' }) })
    expect(await inspectOffSite(day(0))).toMatchObject({ problem: expect.stringContaining('was not found') })
  })

  it.each([
    ['cut', 'unreachable', (_chunk, cut) => cut()],
    ['altered', 'altered', (chunk) => (chunk[0] ^= 1)],
  ])('an upload that is %s counts as no copy, and the next one mends it', async (_, failure, meddle) => {
    await serve(kind)
    await addBulk(1_000_000)
    let isFaulty = false
    await useFaultyLine((...args) => isFaulty && meddle(...args))
    await runOffSiteJob(day(0))

    isFaulty = true
    expect(await runOffSiteJob(day(1))).toMatchObject({ failure, latest: { date: '2027-03-01' } })
    expect(await inspectOffSite(day(1))).toMatchObject({ count: 1 })

    isFaulty = false
    expect(await runOffSiteJob(day(2))).toMatchObject({ failure: null, latest: { date: '2027-03-03' } })
    expect(remote.files()).toEqual([copyName(day(0)), copyName(day(2))])
  })
})

it('S3 takes a large file in parts, and lists more than one page', async () => {
  await serve('s3')
  const store = s3Store(parsePlace(remote.url()), 5 * 1024 * 1024)
  const bytes = randomBytes(11 * 1024 * 1024)
  await withSpool([bytes], (spool) => store.put('large', spool))
  expect(readFileSync(join(remote.folder, 'large')).equals(bytes)).toBe(true)
  for (let count = 0; count < 1000; count++) writeFileSync(join(remote.folder, `file ${count}`), '')
  expect(await store.list()).toHaveLength(1001)
})
