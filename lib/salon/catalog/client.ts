import type { ReplyOf } from '@/lib/platform/http/calls'
import { send } from '@/lib/platform/http/client'
import type { Category, Combination, Service } from './schemas'

const FRESH_MS = 5 * 60 * 1000
/** A local storage item that changes with each edit, so that an edit in one tab outdates the cache in others. */
const EDIT_MARK = 'catalogEdit'

/** These calls answer with a list, or with one item of it if they are given a slug. */
type SlugCall = 'GET /services' | 'GET /service-groups'
type ListCall = SlugCall | 'GET /combinations'
type Item<Name extends SlugCall> = Extract<ReplyOf<Name>, { slug: string }>

interface Entry {
  value: unknown
  fetchedAt: number
  editMark: string | null
}

interface CatalogClient {
  services(): Promise<Service[]>
  service(slug: string): Promise<Service>
  categories(): Promise<Category[]>
  category(slug: string): Promise<Category>
  combinations(): Promise<Combination[]>
  /** Empties this tab's cache and, unlike `clear`, stores nothing in a guest's browser. */
  forget(): void
  /** Empties the cache in every tab. Call it after an edit. */
  clear(): void
}

function editMark(next?: string): string | null {
  try {
    if (next) localStorage.setItem(EDIT_MARK, next)
    return localStorage.getItem(EDIT_MARK)
  } catch {
    return null
  }
}

export function catalogClient(clock: () => number): CatalogClient {
  const cache = new Map<string, Entry>()

  function fresh<T>(key: string): T | undefined {
    const entry = cache.get(key)
    const isFresh = entry && clock() - entry.fetchedAt < FRESH_MS && entry.editMark === editMark()
    return isFresh ? (entry.value as T) : undefined
  }

  async function cached<T>(name: ListCall, retries: number, slug = ''): Promise<T> {
    const known = fresh<T>(name + slug)
    if (known) return known
    const { data: value } = await send(name, { query: { slug }, retries })
    cache.set(name + slug, { value, fetchedAt: clock(), editMark: editMark() })
    return value as T
  }

  async function list<T>(name: ListCall): Promise<T[]> {
    try {
      return await cached(name, 2)
    } catch (error) {
      const stale = cache.get(name)
      if (!stale) throw error
      return stale.value as T[]
    }
  }

  async function bySlug<Name extends SlugCall>(name: Name, slug: string): Promise<Item<Name>> {
    const listed = fresh<Item<Name>[]>(name)?.find((item) => item.slug === slug)
    return listed ?? cached(name, 1, slug)
  }

  return {
    services: () => list('GET /services'),
    service: (slug) => bySlug('GET /services', slug),
    categories: () => list('GET /service-groups'),
    category: (slug) => bySlug('GET /service-groups', slug),
    combinations: () => list('GET /combinations'),
    forget: () => cache.clear(),
    clear() {
      cache.clear()
      editMark(String(Math.random()))
    },
  }
}

export const catalog = catalogClient(() => Date.now())
