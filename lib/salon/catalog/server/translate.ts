import type { Actor } from '@/lib/platform/audit/server/record-change'
import { isSame } from '@/lib/platform/audit/is-same'
import type { Prisma } from '@/lib/platform/db/types'
import type { Localized } from '@/lib/platform/i18n/locales'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import { FIELD_SUFFIX } from '../category-text'
import type { Translations } from '../list-schemas'
import { ownTexts } from '../own-texts'
import { serviceRecords } from './admin-catalog'
import { combinationRecords, editCombination } from './combinations'
import { editedName } from './own-name'
import { patchService } from './patch-service'
import { editCategory } from './save-category'

/** Stores names and headings in one language. A record that has been deleted meanwhile is passed over. */
export function translate({ locale, ...texts }: Translations, actor: Actor): Promise<void> {
  const textOf = (kind: keyof typeof texts, id: number): string | undefined =>
    texts[kind].find((item) => item.id === id)?.text
  const withText = (own: Localized, text: string): Prisma.InputJsonObject =>
    editedName(own, { [locale]: text })

  return writeSalon(actor, async (tx, salon) => {
    const services = serviceRecords(salon)
    const leaders = services.filter(({ id, heading }) => heading && textOf('headings', id))
    for (const service of services) {
      const leader = leaders.find(
        ({ groupId, heading }) => groupId === service.groupId && isSame(heading, service.heading),
      )
      const [name, heading] = [textOf('services', service.id), leader && textOf('headings', leader.id)]
      if (!name && !heading) continue
      const columns = {
        name: name && withText(ownTexts(service.name, service.missingLanguages), name),
        heading: heading && withText(ownTexts(service.heading, service.missingHeadingLanguages), heading),
      }
      await patchService(tx, salon, service, columns, actor)
    }
    for (const { id } of combinationRecords(salon)) {
      const text = textOf('combinations', id)
      if (text) await editCombination(tx, salon, id, { name: { [locale]: text } }, actor)
    }
    for (const { id } of salon.categories) {
      const text = textOf('categories', id)
      if (text) await editCategory(tx, salon, id, { [`name${FIELD_SUFFIX[locale]}`]: text }, actor)
    }
  })
}
