// The model test at length: `npm run test:million -- [SEQUENCES] [SEED]`.
import { checkSequences } from './sequences.js';

const [sequences = 1_000_000, seed = 2] = process.argv.slice(2).map(Number);
if (!Number.isInteger(sequences) || sequences < 1 || !Number.isInteger(seed)) {
  console.error('Usage: npm run test:million -- [SEQUENCES] [SEED], both whole numbers.');
  process.exit(1);
}
const totals = checkSequences(sequences, seed);
console.log('No fault found.', {
  sequences,
  seed,
  ...totals,
  seconds: Math.round(process.uptime()),
});
