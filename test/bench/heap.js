/** What the browser keeps for itself, outside the script's heap. */
const NOT_SCRIPT = ["native", "synthetic"];

/**
 * The kilobytes that a page's script holds after a garbage collection. Code is counted apart from data, because the
 * engine goes on compiling whatever runs often, and that looks like a leak in the total.
 */
export async function weighHeap(browser) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  browser.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await browser.send("HeapProfiler.collectGarbage");
  await browser.send("HeapProfiler.takeHeapSnapshot");
  browser.off("HeapProfiler.addHeapSnapshotChunk", keep);

  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeAt, sizeAt] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let [data, code] = [0, 0];
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[typeAt][nodes[node + typeAt]];
    if (type === "code") code += nodes[node + sizeAt];
    else if (!NOT_SCRIPT.includes(type)) data += nodes[node + sizeAt];
  }
  return { data: Math.round(data / 1000), code: Math.round(code / 1000) };
}
