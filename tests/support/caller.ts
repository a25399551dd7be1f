/**
 * An API caller with a cookie jar, which echoes the anti-forgery cookie as a browser's client does.
 * `send(path, init)` carries the request. Each method resolves to {status, body, headers}.
 */
export function createCaller(send, { headers: ownHeaders = {}, cookies = new Map() } = {}) {
  async function call(method, path, body, headers = {}) {
    const isRaw = body instanceof FormData || typeof body === 'string'
    const response = await send(path, {
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: {
        ...(!(body instanceof FormData) && { 'content-type': 'application/json' }),
        cookie: [...cookies].map(([name, value]) => `${name}=${value}`).join('; '),
        ...(cookies.has('XSRF-TOKEN') && { 'x-xsrf-token': cookies.get('XSRF-TOKEN') }),
        ...ownHeaders,
        ...headers,
      },
    })
    for (const [, name, value] of response.headers
      .getSetCookie()
      .map((line) => /^([^=]+)=([^;]*)/.exec(line))) {
      if (value) cookies.set(name, value)
      else cookies.delete(name)
    }
    const bytes = Buffer.from(await response.arrayBuffer())
    const isJson = /[/+]json/.test(response.headers.get('content-type'))
    return {
      status: response.status,
      body: isJson ? JSON.parse(bytes.toString()) : bytes,
      headers: response.headers,
    }
  }

  return {
    cookies,
    call,
    get: (path, headers) => call('GET', path, undefined, headers),
    post: (path, body, headers) => call('POST', path, body, headers),
    put: (path, body, headers) => call('PUT', path, body, headers),
    delete: (path, headers) => call('DELETE', path, undefined, headers),
    /** Someone who has copied this caller's cookies. */
    copy: () => createCaller(send, { headers: ownHeaders, cookies: new Map(cookies) }),
  }
}

export function httpCaller(url, options) {
  return createCaller((path, init) => fetch(url + path, { ...init, redirect: 'manual' }), options)
}

export async function signIn(caller, account) {
  const { status } = await caller.post('/api/auth/login', account)
  if (status !== 200) throw new Error(`Signing in failed with status ${status}.`)
  return caller
}
