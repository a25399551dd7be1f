import { inPages } from '@/lib/platform/db/in-pages'
import { read } from '@/lib/platform/db/read'
import { fold } from '@/lib/platform/text/fold'
import { readPhone } from '@/lib/platform/text/read-phone'
import type { Salon } from '@/lib/salon/settings/server/load-salon'

/** Whether a client has this name and, if one is given, this number. */
export type IsClient = (name: string, phone?: string) => boolean

/** Reads who the clients are, by which a name and a number are told from the other words of an event. */
export async function loadIsClient({ phoneRegion }: Salon['settings']): Promise<IsClient> {
  const numbers = new Map<string, string>()
  const select = { id: true, foldedName: true, phone: true, secondPhone: true }
  for await (const clients of inPages(1000, (page) => read.client.findMany({ ...page, select })))
    for (const { foldedName, phone, secondPhone } of clients)
      numbers.set(foldedName, [numbers.get(foldedName), phone, secondPhone].join(' '))
  return (name, phone) => {
    const hers = numbers.get(fold(name))
    if (hers === undefined || !phone) return hers !== undefined
    return hers.split(' ').includes(`${readPhone(phone, phoneRegion).number}`)
  }
}
