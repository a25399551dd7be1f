import ART_WIDTHS from './art-widths.json'

/** The widths in which an upload is kept. None is wider than the original. */
export const IMAGE_WIDTHS = [160, 480, 960, 1600] as const

export const DEFAULT_PICTURE = '/art/default.svg'

const UPLOAD_PATH = /^\/api\/images\/([0-9a-f]{32})$/

const ART_PATH = /^\/art\/([\w/-]+)\.svg$/

export function uploadPath(id: string): string {
  return `/api/images/${id}`
}

/** The id of an uploaded picture, and nothing for any other address. */
export function uploadId(url: string | null | undefined): string | undefined {
  return UPLOAD_PATH.exec(url ?? '')?.[1]
}

/** The `srcset` of an upload or of our own artwork. Any other picture has none. */
export function srcSetOf(url: string): string | undefined {
  const art = ART_PATH.exec(url)?.[1]
  if (art) return ART_WIDTHS.map((width) => `/art/generated/${art}-${width}.webp ${width}w`).join(', ')
  return uploadId(url) && IMAGE_WIDTHS.map((width) => `${url}?w=${width} ${width}w`).join(', ')
}

/** Whether text is a path on this site. Browsers read `//host` and `/\host` as another site. */
function isOwnPath(text: string): boolean {
  return /^\/[^/\\\s][^\\\s]*$/.test(text)
}

export function isWebUrl(text: string): boolean {
  if (!/^https?:\/\/[^/\\\s]\S*$/i.test(text)) return false
  try {
    const { username, password } = new URL(text)
    return !username && !password
  } catch {
    return false
  }
}

export function isImageUrl(text: string): boolean {
  return isOwnPath(text) || isWebUrl(text)
}
