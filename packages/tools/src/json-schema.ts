// A tool's schema as a model is shown it. The list goes out with every request, so all that helps no model is cut.
import * as z from 'zod';

export interface Listed {
  type?: string;
  description?: string;
  enum?: unknown[];
  items?: Listed;
  properties?: Record<string, Listed>;
  required?: string[];
}

/** What `.meta()` on a tool's field may say. */
interface Described extends Listed {
  /** The one type to list for a field that accepts several, or whose parts need no listing. */
  listedAs?: 'string' | 'strings' | 'object';
  /** It takes the second word of any operation in this family. */
  secondWordOf?: string;
  /** It is read only to be refused with a reason. */
  unlisted?: boolean;
}

function listed(schema: Described, operationNames: readonly string[]): Listed {
  const { listedAs, secondWordOf, items, properties, required } = schema;
  const description = schema.description && { description: schema.description };
  if (listedAs === 'strings') return { type: 'array', items: { type: 'string' }, ...description };
  if (listedAs) return { type: listedAs, ...description };
  const family = operationNames.map((name) => name.split(' ')).filter(([first]) => first === secondWordOf);
  const choices = secondWordOf ? family.map(([, second]) => second) : schema.enum;
  const fields = Object.entries<Described>(properties ?? {})
    .filter(([, field]) => !field.unlisted)
    .map(([key, field]) => [key, listed(field, operationNames)] as const);
  return {
    type: schema.type,
    ...description,
    ...(choices && { enum: choices }),
    ...(items && { items: listed(items, operationNames) }),
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(required?.length && { required }),
  };
}

export function listedSchema(input: z.ZodObject, operationNames: readonly string[] = []): Listed & { type: 'object' } {
  const schema = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }) as Described;
  return { ...listed(schema, operationNames), type: 'object' };
}
