/** Adds a line to the price list, and gives its id. */
export async function addLine(admin, de, price, duration, changes = {}) {
  const line = { isLine: true, name: { de }, category: 'zones', price, duration, ...changes }
  const { status, body } = await admin.post('/api/admin/services', line)
  if (status !== 201) throw new Error(JSON.stringify(body))
  return body.id
}

/** Adds four zones. The first two together cost 95 for 30 minutes, and the first three 159 for 50. */
export async function addZones(admin, changes = {}) {
  const underarms = await addLine(admin, 'Achseln', 39, 10, changes)
  const intimate = await addLine(admin, 'Intim', 69, 20, changes)
  const legs = await addLine(admin, 'Unterschenkel', 79, 25, changes)
  const chin = await addLine(admin, 'Kinn', 29, 10, changes)
  const combine = async (de, serviceIds, price, duration) =>
    (await admin.post('/api/admin/combinations', { name: { de }, serviceIds, price, duration })).body.id
  const pair = await combine('Achseln + Intim', [underarms, intimate], 95, 30)
  const trio = await combine('Drei Zonen', [underarms, intimate, legs], 159, 50)
  return { underarms, intimate, legs, chin, pair, trio }
}
