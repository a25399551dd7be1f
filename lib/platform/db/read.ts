import { engine } from './engine'
import type { Reader } from './types'

/** A client on which the database itself refuses writes. It connects on first use, so a build needs none. */
export const read: Reader = new Proxy({} as Reader, {
  get(_, name) {
    const { reader } = engine()
    const member: unknown = Reflect.get(reader, name)
    return typeof member === 'function' ? member.bind(reader) : member
  },
})
