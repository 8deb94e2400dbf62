/** JSON.parse, as the library's hc_json_parser. ../../page_json.c is the other side. */

/** @import { Engine } from "../engine.js" */

/** As hc_json_type. */
const TYPES = ["undefined", "boolean", "number", "string", "array", "object"];

/** @typedef {{nodes: number[], texts: Map<string, number>}} Tree */

/**
 * @param {() => Engine} engine
 * @returns {WebAssembly.ModuleImports}
 */
export function jsonImports(engine) {
  /** @type {Map<number, {value: any, tree: Tree}>} */
  const nodes = new Map();
  let latest = 0;

  /** @type {(value: unknown, tree: Tree) => number} */
  function hold(value, tree) {
    nodes.set(++latest, { value: value ?? undefined, tree });
    tree.nodes.push(latest);
    return latest;
  }

  /** @param {number} handle */
  const node = (handle) => /** @type {{value: any, tree: Tree}} */ (nodes.get(handle));

  /** @type {(handle: number, key: string | number) => number} */
  function child(handle, key) {
    const { value, tree } = node(handle);
    return Object.hasOwn(value, key) ? hold(value[key], tree) : 0;
  }

  return {
    /** @type {(text: number, size: number, cause: number, capacity: number) => number} */
    json_parse(text, size, cause, capacity) {
      try {
        return hold(JSON.parse(engine().text(text, size)), { nodes: [], texts: new Map() });
      } catch (error) {
        engine().write(/** @type {Error} */ (error).message, cause, capacity);
        return 0;
      }
    },
    /** @param {number} root */
    json_release(root) {
      const { tree } = node(root);
      for (const handle of tree.nodes) nodes.delete(handle);
      for (const address of tree.texts.values()) engine().calls.free(address);
    },
    /** @param {number} handle */
    json_type: (handle) => TYPES.indexOf(Array.isArray(node(handle).value) ? "array" : typeof node(handle).value),
    /** @type {(handle: number, key: number) => number} */
    json_member: (handle, key) => child(handle, engine().text(key)),
    json_item: child,
    /** @param {number} handle */
    json_count: (handle) => node(handle).value.length,
    /** @param {number} handle */
    json_number: (handle) => node(handle).value,
    /** @param {number} handle */
    json_text(handle) {
      const { value, tree } = node(handle);
      if (!tree.texts.has(value)) tree.texts.set(value, engine().copy(value));
      return tree.texts.get(value);
    },
  };
}
