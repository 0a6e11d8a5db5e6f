import * as z from 'zod';
import { features } from './features.js';
import { agentFields, commonFields, lastingFields } from './runtime/common-options.js';
import { accessibility } from './services/accessibility.js';

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

const featureFields = Object.fromEntries(features.flatMap(({ options }) => Object.entries(options))) as Intersection<
  (typeof features)[number]['options']
>;

/** What every way of starting a session takes, in the order of help, which has `--a11y` near the top. */
export const sessionFields = { ...commonFields, ...(accessibility.options as object), ...featureFields };

export const hostOptions = z.strictObject({ ...sessionFields, ...lastingFields, ...agentFields });

/** As a caller gives them. */
export type GivenOptions = Omit<z.input<typeof hostOptions>, keyof typeof agentFields>;
export type AgentSessionOptions = z.input<typeof hostOptions>;
export type HostOptions = z.output<typeof hostOptions>;
