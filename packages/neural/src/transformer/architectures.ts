import type { Config } from './config.js';
import { bucketBias, disentangledBias, type RelativePositions } from './relative-positions.js';

/** What tells one encoder of the BERT family from another: mostly the names of its weights. */
export interface Architecture {
  /** Followed by a layer's number, it starts the names of that layer's weights. */
  readonly layers: string;
  readonly attention: readonly [query: string, key: string, value: string, output: string];
  readonly feedForward: readonly [input: string, output: string];
  readonly norms: readonly [attention: string, feedForward: string];
  /** The classifier that reads the first token. */
  readonly head: readonly [hidden: string, activation: string, output: string];
  readonly relative?: RelativePositions;
}

const self = (...names: string[]): Architecture['attention'] => {
  const [query, key, value] = names.map((name) => `attention.self.${name}`);
  return [query, key, value, 'attention.output.dense'];
};

const bert: Architecture = {
  layers: 'encoder.layer',
  attention: self('query', 'key', 'value'),
  feedForward: ['intermediate.dense', 'output.dense'],
  norms: ['attention.output.LayerNorm', 'output.LayerNorm'],
  head: ['pooler.dense', 'tanh', 'classifier'],
};

const roberta: Architecture = {
  ...bert,
  head: ['classifier.dense', 'tanh', 'classifier.out_proj'],
};

const architectures: Readonly<Record<string, Architecture>> = {
  bert,
  roberta,
  'xlm-roberta': roberta,
  camembert: roberta,
  distilbert: {
    layers: 'transformer.layer',
    attention: ['attention.q_lin', 'attention.k_lin', 'attention.v_lin', 'attention.out_lin'],
    feedForward: ['ffn.lin1', 'ffn.lin2'],
    norms: ['sa_layer_norm', 'output_layer_norm'],
    head: ['pre_classifier', 'relu', 'classifier'],
  },
  mpnet: {
    ...roberta,
    attention: ['attention.attn.q', 'attention.attn.k', 'attention.attn.v', 'attention.attn.o'],
    norms: ['attention.LayerNorm', 'output.LayerNorm'],
    relative: bucketBias,
  },
  'deberta-v2': {
    ...bert,
    attention: self('query_proj', 'key_proj', 'value_proj'),
    head: ['pooler.dense', 'gelu', 'classifier'],
    relative: disentangledBias,
  },
};

/** The kinds of model that `architectureOf` knows, for messages. */
export const FAMILIES = 'BERT, RoBERTa, XLM-RoBERTa, DistilBERT, MPNet and DeBERTa-v3';

/** The architecture of a model, unless it is a kind or a variant that only an export can run. */
export function architectureOf(config: Config): Architecture | undefined {
  const { model_type, position_embedding_type = 'absolute', hidden_act } = config;
  if (!Object.hasOwn(architectures, model_type)) return undefined;
  if (position_embedding_type !== 'absolute' || !/^(gelu|relu)$/.test(hidden_act)) return undefined;
  const isV3 = config.share_att_key && config.position_buckets && !config.conv_kernel_size;
  return model_type !== 'deberta-v2' || isV3 ? architectures[model_type] : undefined;
}
