/**
 * The encoders for which each layer agreed best with people, as the authors of bert-score 0.3.13
 * (MIT) tuned them on WMT.
 */
const MODELS_BY_LAYER: Readonly<Record<number, string>> = {
  1: `bert_uncased_l-2_h-128_a-2 bert_uncased_l-2_h-256_a-4 bert_uncased_l-2_h-512_a-8`,
  2: `bert_uncased_l-2_h-768_a-12`,
  3: `bert_uncased_l-4_h-128_a-2 bert_uncased_l-4_h-256_a-4 bert_uncased_l-4_h-512_a-8
    bert_uncased_l-4_h-768_a-12`,
  4: `distilbert-base-turkish-cased deberta-v3-small`,
  5: `distilroberta-base distilbert-base-uncased distilbert-base-multilingual-cased
    bert_uncased_l-6_h-128_a-2 bert_uncased_l-6_h-256_a-4 bert_uncased_l-6_h-512_a-8
    bert_uncased_l-6_h-768_a-12`,
  6: `bert_uncased_l-8_h-512_a-8`,
  7: `roberta-base-openai-detector bert_uncased_l-8_h-128_a-2 bert_uncased_l-8_h-256_a-4
    bert_uncased_l-8_h-768_a-12`,
  8: `bert-base-chinese scibert_scivocab_uncased bert_uncased_l-10_h-128_a-2
    bert_uncased_l-10_h-256_a-4 bert_uncased_l-10_h-768_a-12 mpnet-base spanbert-base-cased
    unsup-simcse-roberta-base`,
  9: `bert-base-uncased bert-base-cased-finetuned-mrpc bert-base-multilingual-cased
    scibert_scivocab_cased scibert_basevocab_uncased xlm-roberta-base electra-small-generator
    electra-base-discriminator bert_uncased_l-10_h-512_a-8 bert_uncased_l-12_h-768_a-12
    bertweet-base deberta-base deberta-base-mnli deberta-v3-base`,
  10: `roberta-base electra-base-generator bert_uncased_l-12_h-128_a-2
    bert_uncased_l-12_h-512_a-8 finbert deberta-v2-xlarge unsup-simcse-bert-base-uncased
    sup-simcse-bert-base-uncased sup-simcse-roberta-base bert-base-turkish-cased
    deberta-v3-xsmall mdeberta-v3-base`,
  11: `electra-small-discriminator bert_uncased_l-12_h-256_a-4`,
  12: `deberta-v3-large`,
  13: `unsup-simcse-roberta-large`,
  14: `electra-large-discriminator`,
  15: `roberta-large-openai-detector`,
  16: `deberta-large sup-simcse-roberta-large`,
  17: `roberta-large xlm-roberta-large spanbert-large-cased deberta-v2-xlarge-mnli`,
  18: `bert-large-uncased electra-large-generator deberta-large-mnli deberta-xlarge
    unsup-simcse-bert-large-uncased sup-simcse-bert-large-uncased deberta-v3-large-mnli`,
  19: `roberta-large-mnli`,
  21: `deberta-v2-xxlarge`,
  22: `deberta-v2-xxlarge-mnli`,
  40: `deberta-xlarge-mnli`,
};

/** The layer that bert-score reads in a model. The owner is ignored, so that exports count too. */
export function tunedLayer(model: string): number | undefined {
  const name = model.replace(/^.*[/\\]/, '').toLowerCase();
  const found = Object.entries(MODELS_BY_LAYER).find(([, names]) =>
    names.split(/\s+/).includes(name),
  );
  return found && Number(found[0]);
}
