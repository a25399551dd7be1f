const STORE = Symbol.for('almas.shared')

/**
 * One value per process. The launcher, pages and route handlers each load their own copy of a module,
 * so a module-level variable would exist three times.
 */
export function shared<T>(name: string, create: () => T): T {
  const host = globalThis as { [STORE]?: Map<string, unknown> }
  const store = (host[STORE] ??= new Map())
  if (!store.has(name)) store.set(name, create())
  return store.get(name) as T
}
