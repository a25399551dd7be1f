import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { restoreBackup } from '@/lib/backup/server/restore-backup'
import { migrate } from '@/lib/db/migrate'
import { book, freeTimes } from '../support/bookings'
import { signIn } from '../support/caller'
import { useOtherStorages } from '../support/databases'
import { setClock, useSalon, visitor } from '../support/salon'

useSalon()
const moveTo = useOtherStorages()

const RELEASES = readdirSync('tests/releases').filter((name) => /^\d/.test(name))
const FREE_DAY = '2027-07-06'

async function expectSalon({ now, owner, picture, services, clients, bookings }) {
  setClock(now)
  const admin = await signIn(visitor(), owner)
  const list = async (path) => (await admin.get(`/api/admin/${path}`)).body.sort((a, b) => a.id - b.id)
  expect(await list('bookings?limit=100')).toMatchObject(bookings)
  expect(await list('clients?limit=100')).toMatchObject(clients)
  expect(await list('services')).toMatchObject(
    services.map(({ arabicName, ...service }) => ({ ...service, name: { ar: arabicName } })),
  )
  const { body } = await visitor().get(picture.url)
  expect(createHash('sha256').update(body).digest('hex')).toBe(picture.sha256)

  const [time] = await freeTimes({ date: FREE_DAY })
  expect(await book(1, { date: FREE_DAY, time })).toBeGreaterThan(bookings.at(-1).id)
}

describe.each(RELEASES)('the release whose last migration is %s', (release) => {
  const frozen = (name) => join('tests/releases', release, name)
  const facts = JSON.parse(readFileSync(frozen('facts.json'), 'utf8'))

  it('its database opens and takes a booking', async () => {
    const { DATA_DIR } = await moveTo({ sqlite: true })
    writeFileSync(join(DATA_DIR, 'almas.db'), gunzipSync(readFileSync(frozen('almas.db.gz'))))
    await migrate(process.cwd())
    await expectSalon(facts)
  })

  it('its backup restores and takes a booking', async () => {
    await restoreBackup(frozen('backup.almas'), process.cwd(), new Date())
    await expectSalon(facts)
  })
})
