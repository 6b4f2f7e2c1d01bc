import { InputError } from '@theta/core';
import { type BaseIssue, safeParse } from 'valibot';
import { type Model, modelFormat } from './format.js';
import { isFields, modelSchemas } from './schemas.js';

/**
 * Checks that parsed JSON is a model that this version can apply. `place`, such as the file's name,
 * goes into the errors. Unknown fields are kept.
 */
export function parseModel(json: unknown, place?: string): Model {
  if (!isFields(json) || json.format !== modelFormat.format) {
    throw new InputError(`This is not a model: it lacks "format": "${modelFormat.format}".`, {
      place,
      cure: 'Give a model that `theta train` wrote.',
    });
  }
  if (typeof json.version === 'number' && json.version > modelFormat.version) {
    throw new InputError(
      `This model is in a newer format (${json.version}) than this Theta reads (${modelFormat.version}).`,
      { place, cure: 'Update Theta, or train the model again with this version.' },
    );
  }
  for (const schema of modelSchemas(json)) {
    const { issues } = safeParse(schema, json, { abortEarly: true });
    if (!issues) continue;
    const cure = 'Restore the file, or train the model again.';
    throw new InputError(`This model is damaged: ${describe(issues[0])}`, { place, cure });
  }
  return json as unknown as Model;
}

function describe({ path, input, message }: BaseIssue<unknown>): string {
  const steps = (path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  return `"${steps.join('').slice(1)}" ${input === undefined ? 'is missing' : `is not ${message}`}.`;
}
