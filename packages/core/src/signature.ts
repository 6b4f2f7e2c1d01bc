/** The settings behind a result. Undefined ones are left out of its signature. */
export type Settings = Readonly<Record<string, string | number | boolean | undefined>>;

/**
 * Builds a signature: a name and its settings on one line, as in
 * `rouge-2|stem:porter|version:0.1.0`.
 */
export function sign(name: string, settings: Settings): string {
  const parts = Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}:${String(value).includes('|') ? `(${value})` : value}`);
  return [name, ...parts].join('|');
}

/** Eight hex digits that stand for a long setting, such as a model's weights (32-bit FNV-1a). */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
