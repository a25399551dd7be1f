// What staff do with clients in the salon of `useSalon()`.

/** Adds a client through the API, and resolves to her record. */
export async function addClient(caller, details) {
  const { status, body } = await caller.post('/api/admin/clients', details)
  if (status !== 201) throw new Error(`The client was refused: ${JSON.stringify(body)}`)
  return body
}

export async function readAdmin(caller, path, query) {
  return (await caller.get(`/api/admin/${path}?${new URLSearchParams(query)}`)).body
}

/** What a spreadsheet could take for a formula, a quote or a separator. */
export const AWKWARD_NAMES = [
  '=1+1',
  '+Sample',
  '-Sample',
  '@Sample',
  "'t Sample",
  "'=Sample",
  'عميلة تجريبية',
  'İpek "Örnek"; Yılmaz',
]
