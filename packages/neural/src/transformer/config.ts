/** The fields of a model's config.json that are read, under BERT's names. */
export interface Config {
  readonly model_type: string;
  readonly architectures?: readonly string[];
  readonly _name_or_path?: string;
  readonly num_hidden_layers: number;
  readonly num_attention_heads: number;
  readonly hidden_size: number;
  readonly hidden_act: string;
  readonly layer_norm_eps?: number;
  readonly max_position_embeddings?: number;
  readonly position_embedding_type?: string;
  readonly pad_token_id?: number;
  readonly id2label?: Readonly<Record<string, string>>;
  /** DeBERTa's. */
  readonly position_buckets?: number;
  readonly max_relative_positions?: number;
  readonly share_att_key?: boolean;
  readonly conv_kernel_size?: number;
}

/** Reads config.json. DistilBERT has other names for the same fields. */
export function toConfig(json: Record<string, unknown>): Config {
  const { model_type, n_layers, n_heads, dim, activation } = json;
  if (typeof model_type !== 'string') throw new Error('it has no model_type');
  return {
    num_hidden_layers: n_layers,
    num_attention_heads: n_heads,
    hidden_size: dim,
    hidden_act: activation,
    ...json,
  } as Config;
}

/** The position of a text's first token. RoBERTa and its kin count on from the padding token. */
export function firstPosition({ model_type, pad_token_id = 1 }: Config): number {
  return /roberta|camembert|mpnet/.test(model_type) ? pad_token_id + 1 : 0;
}

/** A classifier's labels in order, or none if the model is no classifier. */
export function labelsOf({ architectures = [], id2label }: Config): string[] {
  if (!architectures.some((name) => name.endsWith('ForSequenceClassification'))) return [];
  return id2label ? Object.values(id2label) : ['LABEL_0', 'LABEL_1'];
}
