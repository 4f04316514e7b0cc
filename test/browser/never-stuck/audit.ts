import { afterTest, listen } from '../../support/index.js';
import { Ledger, LEDGER_TYPES } from '../../support/ledger.js';

/** Keeps a ledger of the events that reach `target`. An error that the router caught is a fault too. */
export function audit(target: EventTarget) {
  const ledger = new Ledger();
  for (const type of LEDGER_TYPES) listen(target, type, ledger.hear);
  const { error } = console;
  console.error = (caught) => ledger.faults.push(`${caught}\n${caught?.stack}`);
  afterTest(() => (console.error = error));
  return ledger;
}
