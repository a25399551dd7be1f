import type { Prisma, Transaction } from '@/lib/platform/db/types'
import { addDays, HOUR_MS } from '@/lib/platform/time/dates'
import { toInstant, toWallClock } from '@/lib/platform/time/wall-clock'
import { loadSalon, type Salon, SALON_ID } from '@/lib/salon/settings/server/load-salon'
import { renewRevision } from '@/lib/salon/settings/server/write-salon'
import { sampleSections } from '../sample-sections'
import { SAMPLE_CLEANUP, SAMPLE_LASERS, SAMPLE_TEAM } from '../sample-team'
import { storeDevices } from './store-devices'
import { storeCertificates } from './store-certificates'
import { storePriceList } from './store-price-list'

const SAMPLE_MESSAGES = [
  {
    name: 'Paula Winter',
    locale: 'de',
    message: 'Guten Tag, kann ich eine Behandlung als Gutschein verschenken? (Beispiel)',
  },
  { name: 'ريم الخطيب', locale: 'ar', message: 'مرحبًا، هل يمكنني الحضور مع أختي في الموعد نفسه؟ (مثال)' },
  {
    name: 'Derya Aksoy',
    locale: 'tr',
    message: 'Merhaba, gelin provası için cumartesi uygun musunuz? (Örnek)',
  },
]

async function hireTeam(tx: Transaction, { categories, services }: Salon): Promise<number[]> {
  await tx.therapist.deleteMany()
  await tx.user.updateMany({ data: { therapistId: null } })
  const ids: number[] = []
  for (const { name, categories: slugs, shifts, commissionRate } of SAMPLE_TEAM) {
    const hers = categories.filter(({ slug }) => slugs.includes(slug)).map(({ id }) => id)
    const skills = services
      .filter(({ categoryId }) => hers.includes(categoryId ?? 0))
      .map(({ id }) => ({ serviceId: id }))
    const data = {
      name,
      commissionRate,
      performsAllServices: false,
      worksOpeningHours: false,
      skills: { create: skills },
    }
    ids.push(
      (await tx.therapist.create({ data: { ...data, shifts: shifts as unknown as Prisma.InputJsonArray } }))
        .id,
    )
  }
  return ids
}

/** Turns a new salon into the demo's: its price list, team, sections, lasers, clean-up times, time off and inbox. */
export async function furnishSalon(tx: Transaction, starter: Salon, now: Date): Promise<void> {
  await storePriceList(tx, starter, now)
  await renewRevision(tx)
  const salon = await loadSalon(tx)
  const therapistIds = await hireTeam(tx, salon)
  const website = { ...salon.website, sections: sampleSections(therapistIds) }
  const stored = await tx.salon.findUniqueOrThrow({ where: { id: SALON_ID } })
  const settings = {
    ...(stored.settings as Prisma.JsonObject),
    isAdvertisingOn: true,
    takesPhotos: true,
    offersFirstRun: false,
  }
  await tx.salon.update({
    where: { id: SALON_ID },
    data: { settings, website: website as Prisma.InputJsonObject },
  })
  const { slugPrefix, ...lasers } = SAMPLE_LASERS
  const needs = salon.services
    .filter(({ slug }) => slug?.startsWith(slugPrefix))
    .map(({ id }) => ({ serviceId: id }))
  const { id: equipmentId } = await tx.equipment.create({ data: { ...lasers, needs: { create: needs } } })
  await storeDevices(tx, salon, equipmentId, now)
  for (const [slug, cleanupMinutes] of Object.entries(SAMPLE_CLEANUP)) {
    await tx.service.updateMany({ where: { category: { slug } }, data: { cleanupMinutes } })
  }

  const { timeZone } = salon.settings
  const { date: today } = toWallClock(now.getTime(), timeZone)
  await storeCertificates(tx, therapistIds, today, now)
  const at = (days: number, time: string): Date => new Date(toInstant(addDays(today, days), time, timeZone))
  await tx.block.createMany({
    data: [
      { startsAt: at(3, '10:00'), endsAt: at(3, '11:00'), reason: 'Teambesprechung' },
      { startsAt: at(5, '10:00'), endsAt: at(5, '14:00'), reason: 'Wartung', equipmentId, units: 1 },
      { startsAt: at(15, '00:00'), endsAt: at(20, '00:00'), reason: 'Urlaub', therapistId: therapistIds[1] },
    ],
  })
  await tx.contactMessage.createMany({
    data: SAMPLE_MESSAGES.map((message, index) => ({
      ...message,
      email: `question${index + 1}@example.org`,
      phone: `+49302312599${index}`,
      createdAt: new Date(now.getTime() - (SAMPLE_MESSAGES.length - index) * 7 * HOUR_MS),
    })),
  })
}
