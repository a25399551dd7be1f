import { request } from '@/lib/platform/http/client'
import type { Category, Service } from './schemas'

const FRESH_MS = 5 * 60 * 1000
/** Changes with each edit, which is how the back-office's tab reaches the site's. */
const EDIT_MARK = 'catalogEdit'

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
  /** Empties this tab's cache and, unlike `clear`, stores nothing in a guest's browser. */
  forget(): void
  /** Call after an edit. */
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

  function fresh<T>(path: string): T | undefined {
    const entry = cache.get(path)
    const isFresh = entry && clock() - entry.fetchedAt < FRESH_MS && entry.editMark === editMark()
    return isFresh ? (entry.value as T) : undefined
  }

  async function cached<T>(path: string, retries: number): Promise<T> {
    const known = fresh<T>(path)
    if (known) return known
    const value = await request<T>(path, { retries })
    cache.set(path, { value, fetchedAt: clock(), editMark: editMark() })
    return value
  }

  async function list<T>(path: string): Promise<T[]> {
    try {
      return await cached<T[]>(path, 2)
    } catch (error) {
      const stale = cache.get(path)
      if (!stale) throw error
      return stale.value as T[]
    }
  }

  async function bySlug<T extends { slug: string }>(path: string, slug: string): Promise<T> {
    const listed = fresh<T[]>(path)?.find((item) => item.slug === slug)
    return listed ?? cached<T>(`${path}?slug=${encodeURIComponent(slug)}`, 1)
  }

  return {
    services: () => list('/services'),
    service: (slug) => bySlug('/services', slug),
    categories: () => list('/service-groups'),
    category: (slug) => bySlug('/service-groups', slug),
    forget: () => cache.clear(),
    clear() {
      cache.clear()
      editMark(String(Math.random()))
    },
  }
}

export const catalog = catalogClient(() => Date.now())
