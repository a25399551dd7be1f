import { isAbsolute, resolve } from 'node:path'
import { unescape } from 'node:querystring'
import { fileURLToPath } from 'node:url'
import { OperatorError } from '@/lib/platform/runtime/operator-error'

interface Account {
  user: string
  password: string
}

/** Where the off-site copies go. `label` and `url` hold no part of the account, so they may be shown. */
export type Place = { label: string } & (
  | { kind: 'folder'; path: string }
  | { kind: 'webdav'; url: string; account: Account | null }
  | { kind: 's3'; url: string; prefix: string; region: string | undefined; account: Account }
)

const S3_FORM = 's3://KEY:SECRET@host/bucket/folder'
const WEBDAV_FORM = 'https://user:password@host/folder'
const ESCAPES = 'in a password, write @ as %40, / as %2F, ? as %3F and # as %23'
const WEBDAV_SCHEME = /^(https?|(web)?davs?|webdav\+https?)$/
const S3_SCHEME = /^s3(\+https?)?$/
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

/** No message quotes the value, since any part of a mistyped address may be the password. */
function refuse(rule: string): never {
  throw new OperatorError(`BACKUP_URL ${rule}.`)
}

function segmentsOf({ pathname }: URL): string[] {
  return pathname.split('/').filter(Boolean)
}

function folder(path: string): Place {
  return { kind: 'folder', path: resolve(path), label: resolve(path) }
}

function folderAt(address: string): Place {
  try {
    return folder(fileURLToPath(address))
  } catch {
    return refuse('must name a folder with three slashes, as in file:///mnt/backups')
  }
}

function webdav(scheme: string, rest: string): Place {
  const address = `${scheme.endsWith('s') ? 'https' : 'http'}://${rest}`
  const url = URL.canParse(address) ? new URL(address) : null
  // An unescaped slash ends the host early, and the rest of the password would pass for the path.
  const isCutShort = url?.pathname.includes('@') && !(url.password && /[.:]|^localhost$/.test(url.host))
  if (!url || url.search || url.hash || isCutShort) refuse(`must look like ${WEBDAV_FORM}; ${ESCAPES}`)
  if (!url.username !== !url.password) refuse(`needs both a user and a password, as in ${WEBDAV_FORM}`)
  const label = [url.origin, ...segmentsOf(url)].join('/')
  const account = url.username ? { user: unescape(url.username), password: unescape(url.password) } : null
  return { kind: 'webdav', url: `${label}/`, account, label }
}

/** Gives the address of the bucket and what follows it. A provider's own form has the bucket in the host. */
function s3Address(scheme: string, given: URL): URL {
  const endpoint = given.searchParams.get('endpoint')
  const hasHost = /[.:]|^localhost$/.test(given.host)
  if (!endpoint && !hasHost) refuse(`needs the provider's host before the bucket, as in ${S3_FORM}`)
  const server = endpoint?.replace(/\/$/, '') ?? given.host
  const address = server.includes('://') ? server : `https://${server}`
  const url = URL.canParse(address) ? new URL(address) : null
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    refuse('must have an endpoint such as https://s3.example, without a path')
  const isPlain = scheme === 's3+http' || (scheme === 's3' && LOOPBACK.test(url.hostname))
  const origin = server.includes('://') ? url.origin : `${isPlain ? 'http' : 'https'}://${server}`
  return new URL(`${origin}${endpoint ? `/${given.host}` : ''}${given.pathname}`)
}

function s3(scheme: string, rest: string): Place {
  // Secrets often hold a slash, so the account runs up to the last @, whatever it holds.
  const [, user, password, location] = /^([^:/]+):(.+)@([^@#]+)$/.exec(rest) ?? []
  if (!user || !password || !URL.canParse(`s3://${location}`)) refuse(`must look like ${S3_FORM}`)
  const given = new URL(`s3://${location}`)
  if ([...given.searchParams.keys()].some((name) => name !== 'region' && name !== 'endpoint'))
    refuse('takes no other options than region and endpoint')
  const address = s3Address(scheme, given)
  const folders = segmentsOf(address)
  const bucket = /.\.s3[.-]/.test(address.hostname) ? '' : folders.shift()
  if (bucket === undefined) refuse(`needs a bucket after the host, as in ${S3_FORM}`)
  return {
    kind: 's3',
    url: `${address.origin}/${bucket && `${bucket}/`}`,
    prefix: folders.map((name) => `${unescape(name)}/`).join(''),
    region: given.searchParams.get('region') ?? /\bs3\.([a-z]{2}-[a-z\d-]+)\./.exec(address.hostname)?.[1],
    account: { user: unescape(user), password: unescape(password) },
    label: [address.origin, ...segmentsOf(address)].join('/'),
  }
}

/** Reads the value of BACKUP_URL, or throws an error that says how to write it. */
export function parsePlace(value: string): Place {
  const text = value.trim()
  if (isAbsolute(text) || /^\.\.?[/\\]/.test(text)) return folder(text)
  const [, name = '', rest = ''] = /^([\w+]+):\/\/(.+)$/.exec(text) ?? []
  const scheme = name.toLowerCase()
  if (scheme === 'file') return folderAt(text)
  if (S3_SCHEME.test(scheme)) return s3(scheme, rest)
  // A bare "webdav" names no transport, so it gets the safe one.
  if (WEBDAV_SCHEME.test(scheme)) return webdav(scheme === 'webdav' ? 'https' : scheme, rest)
  return refuse(`must look like ${S3_FORM}, ${WEBDAV_FORM} (WebDAV) or /mnt/backups`)
}
