/** Makes a path with a broken escape readable, so that it gets the usual 400 or 404 and not Next's bare 500. */
export function withReadablePath(url: string): string {
  const [path = ''] = url.split('?', 1)
  try {
    decodeURIComponent(path)
    return url
  } catch {
    return path.replaceAll('%', '%25') + url.slice(path.length)
  }
}
