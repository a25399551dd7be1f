import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'

/** The licences under which a file may be bundled. Read a new one's terms before you add it. */
const ACCEPTED =
  /^(?:MIT(?:-0|\/X11)?|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BlueOak-1\.0\.0|Unlicense|Zlib|OFL-1\.1)$/

/** @type {Record<string, { licence: string, note: string }>} The packages that were judged one by one. */
const EXCEPTIONS = {
  'date-holidays': {
    licence: '(ISC AND CC-BY-SA-4.0)',
    note: "The share-alike licence covers the holiday data, which is bundled unchanged. For some Gulf states, Almas's own rules are used instead.",
  },
  'ical.js': {
    licence: 'MPL-2.0',
    note: "The licence covers the library's own files, which are bundled unchanged. Their source is in the package that npm installs beside Almas.",
  },
}

/**
 * @param {string} licence An SPDX expression.
 * @returns {boolean}
 */
function isAccepted(licence) {
  const parts = licence.replace(/[()]/g, '').split(' AND ')
  return parts.every((part) => part.split(' OR ').some((choice) => ACCEPTED.test(choice)))
}

/**
 * Lists the folders between a file and its package, the package's first. One below it may hold a copy of another
 * package with a licence of its own, as Next's do.
 * @param {string} root
 * @param {string} file
 * @returns {string[]}
 */
function foldersOf(root, file) {
  const folders = []
  for (let folder = posix.dirname(file); folder !== '.'; folder = posix.dirname(folder)) {
    // Next names some modules as if they lay inside a file.
    if (!existsSync(join(root, folder, '/'))) continue
    folders.unshift(folder)
    const isPackage = /node_modules\/(?:@[^/]+\/)?[^@/]+$/.test(folder)
    if (isPackage && existsSync(join(root, folder, 'package.json'))) return folders
  }
  throw new Error(`${file} is bundled but belongs to no package, so its licence is unknown.`)
}

/**
 * @param {string} root
 * @param {string} home The package's folder.
 * @param {string[]} folders The folders in it from which files are bundled.
 * @returns {string}
 */
function noticeOf(root, home, folders) {
  const manifest = JSON.parse(readFileSync(join(root, home, 'package.json'), 'utf8'))
  const { name, version, author, repository } = manifest
  const exception = EXCEPTIONS[name]
  const licence = manifest.license ?? 'no licence'
  if (licence !== exception?.licence && !isAccepted(licence)) {
    throw new Error(`${name} is bundled under "${licence}", which cli/tasks/licences.mjs does not accept.`)
  }
  const texts = folders.flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((file) => /^(?:licen[sc]e|copying|notice)(?:[.-](?!.*\b[cm]?[jt]s$).*)?$/i.test(file))
      .map((file) => {
        const text = readFileSync(join(root, folder, file), 'utf8').trim()
        return `--- ${posix.relative(home, `${folder}/${file}`)}\n\n${text}`
      }),
  )
  const facts = [
    `${name} ${version}: ${licence}`,
    author && `By ${author.name ?? author}`,
    repository?.url ?? repository,
    exception?.note,
    texts.length === 0 && 'The package has no licence file.',
  ]
  return [facts.filter(Boolean).join('\n'), ...texts].join('\n\n')
}

/**
 * Words the licence notices for bundled files, and throws if one of them may not be passed on.
 * @param {string} root
 * @param {string[]} files Their paths from the root.
 * @returns {string}
 */
export function licenceNotices(root, files) {
  /** @type {Map<string, Set<string>>} */
  const packages = new Map()
  for (const folders of files.map((file) => foldersOf(root, file))) {
    const [home = ''] = folders
    packages.set(home, new Set([...(packages.get(home) ?? []), ...folders]))
  }
  const notices = [...packages].map(([home, folders]) => noticeOf(root, home, [...folders].sort()))
  const heading =
    'Almas bundles the following fonts, data and code of others. The packages that npm installs beside it carry\ntheir own licences.'
  return `${[heading, ...new Set(notices.sort())].join(`\n\n${'='.repeat(80)}\n`)}\n`
}
