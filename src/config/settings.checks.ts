import { Ajv } from 'ajv';
import { SeatSettings, Settings } from './settings.schema.ts';

// `verbose` hands each error its schema, which holds the right keys and values.
const ajv = new Ajv({ allErrors: true, strict: false, verbose: true });

export const isSettings = ajv.compile<Settings>(Settings);
export const isSeatSettings = ajv.compile<SeatSettings>(SeatSettings);
