const PROFILES = {
  instagram: 'https://www.instagram.com/',
  facebook: 'https://www.facebook.com/',
  tiktok: 'https://www.tiktok.com/@',
}
export type Network = keyof typeof PROFILES

/** Tells a bare host name from a handle, which may hold dots too. */
const BARE_HOST = /^(www\.|(instagram|facebook|tiktok)\.com$)/i

/** The full http(s) address for a handle or a typed address; null for anything else. */
export function socialAddress(typed: string, network: Network): string | null {
  const [, handle] = /^@?([\p{L}\p{N}_][\p{L}\p{N}._-]*)$/u.exec(typed) ?? []
  if (handle && !BARE_HOST.test(typed)) return PROFILES[network] + encodeURIComponent(handle)

  const address = /^[a-z][a-z\d+.-]*:/i.test(typed) ? typed : `https://${typed}`
  if (/^@|\s/.test(typed) || !URL.canParse(address)) return null
  const { protocol, hostname, username, password, href } = new URL(address)
  return /^https?:$/.test(protocol) && hostname.includes('.') && !username && !password ? href : null
}
