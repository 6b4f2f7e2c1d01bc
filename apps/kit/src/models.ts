import { InputError, type Scorer } from '@theta/core';
import { readText } from '@theta/datasets';
import { modelScorer, type ScorerOptions } from '@theta/evaluate';

/** A model file as a scorer. */
export async function loadModel(file: string, options: ScorerOptions): Promise<Scorer> {
  const text = await readText(file);
  const { parseModel } = await import('@theta/scoring');
  const model = parseModel(parseJson(text, file), file);
  return modelScorer(model, options).catch((cause) => {
    if (!(cause instanceof InputError) || cause.place !== `model "${model.name}"`) throw cause;
    throw new InputError(cause.problem, { place: file, cure: cause.cure, cause });
  });
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const cure = 'Restore the file, or train the model again.';
    throw new InputError('This model is damaged: it is not JSON.', { place: file, cure, cause });
  }
}
