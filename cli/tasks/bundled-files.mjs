import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ROOT } from './run.mjs'

/** The package leaves this folder out. */
const SITE_SOURCES = join(ROOT, '.next/diagnostics/bundled-files.json')

/**
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string[]}
 */
function filesIn(folder, pattern) {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
  return names.filter((name) => pattern.test(name)).map((name) => join(ROOT, folder, name))
}

/**
 * @typedef {{ sources?: string[], sections?: { map: SourceMap }[] }} SourceMap
 * @param {SourceMap} map
 * @returns {string[]}
 */
function sourcesOf({ sources = [], sections = [] }) {
  return [...sources, ...sections.flatMap(({ map }) => sourcesOf(map))]
}

/** Notes which files of other packages Next has bundled, as its source maps tell. @returns {void} */
export function recordSiteSources() {
  const sources = [...filesIn('.next/server', /\.map$/), ...filesIn('.next/static', /\.map$/)]
    .flatMap((file) => sourcesOf(JSON.parse(readFileSync(file, 'utf8'))))
    .flatMap((source) => /node_modules\/\S+/.exec(decodeURIComponent(source)) ?? [])
  writeFileSync(SITE_SOURCES, JSON.stringify([...new Set(sources)]))
}

/** Next would serve the browser's source maps to anyone. @returns {void} */
export function dropBrowserMaps() {
  for (const file of filesIn('.next/static', /\.map$/)) rmSync(file)
  for (const file of filesIn('.next/static', /\.(?:js|css)$/)) {
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(/\s*\/[/*]# sourceMappingURL=\S+(?: ?\*\/)?\s*$/, '\n'),
    )
  }
}

/** Gives the source of each font in the build, or its bare name if the style sheet takes it from no package. @returns {string[]} */
function bundledFonts() {
  const sources = readFileSync(join(ROOT, 'app/fonts.css'), 'utf8').match(/node_modules\/[^']+/g) ?? []
  return filesIn('.next/static', /\.(?:woff2?|ttf|otf)$/).map((file) => {
    const name = basename(file).replace(/\.[^.]+(?=\.\w+$)/, '')
    return sources.find((source) => basename(source) === name) ?? name
  })
}

/** Lists the files of others that the site and the command hold. @returns {string[]} */
export function bundledFiles() {
  // esbuild heads each module with its path.
  const command = readFileSync(join(ROOT, 'dist/almas.cjs'), 'utf8').match(/(?<=^\/\/ )node_modules\/\S+/gm)
  // Tailwind writes its base styles into the style sheet before Next sees it.
  const styles = 'node_modules/tailwindcss/preflight.css'
  return [...JSON.parse(readFileSync(SITE_SOURCES, 'utf8')), ...(command ?? []), ...bundledFonts(), styles]
}
