/** The extensions of files that hold topics, not prose. */
export const DATA_SET_EXTENSION: RegExp = /^(jsonl?|ndjson|csv|tsv)$/;
