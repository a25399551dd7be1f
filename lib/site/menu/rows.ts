import { inLanguage, type Locale } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'

type Variant = Pick<Service, 'id' | 'groupId' | 'name' | 'heading'>

function rowKey({ id, groupId, heading }: Variant): string {
  return heading ? `${groupId} ${heading.de}` : String(id)
}

/** Whether two services stand in one row of the list, as variants of a heading. */
export function shareRow(a: Variant, b: Variant): boolean {
  return rowKey(a) === rowKey(b)
}

/** The rows of a list. A heading's variants share the row of the first of them. */
export function menuRows<Item extends Variant>(services: Item[]): [Item, ...Item[]][] {
  const rows = new Map<string, [Item, ...Item[]]>()
  for (const service of services) {
    const row = rows.get(rowKey(service))
    if (row) row.push(service)
    else rows.set(rowKey(service), [service])
  }
  return [...rows.values()]
}

export function rowTitle([first, ...others]: [Variant, ...Variant[]], locale: Locale): string {
  return inLanguage((others.length > 0 && first.heading) || first.name, locale)
}

/** A variant's name without its heading: "short" for "Blow-dry, short". */
export function variantLabel({ name, heading }: Variant, locale: Locale): string {
  const whole = inLanguage(name, locale)
  const title = heading ? inLanguage(heading, locale) : ''
  const start = whole.toLocaleLowerCase(locale).indexOf(title.toLocaleLowerCase(locale))
  if (!title || start < 0) return whole
  const rest = `${whole.slice(0, start)} ${whole.slice(start + title.length)}`
  return rest.replace(/^[\s,،:·/\p{Pd}]+|[\s,،:·/\p{Pd}]+$/gu, '').replace(/^\((.*)\)$/, '$1') || whole
}

/** The id of a line's place on the services page. */
export function lineAnchor({ slug }: Pick<Service, 'slug'>): string {
  return `line-${slug}`
}
