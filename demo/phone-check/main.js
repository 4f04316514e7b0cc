// Leads through the checks, and shows the result.
import { CHECKS } from './checks.js';
import { reportOf, summaryOf } from './report.js';
import { Failure, NotApplicable, Trial } from './trial.js';

const $ = (id) => document.getElementById(id);

/** Each check's `{ verdict, note, devices }`, by its title. */
let results = {};

/** A phone may unload the page while another app is open. The history's state outlasts that. */
function setResults(next) {
  results = next;
  history.replaceState({ results }, '');
}

function showSection(shown) {
  for (const id of ['intro', 'check', 'result']) $(id).hidden = id !== shown;
  scrollTo(0, 0);
}

/** Settles when the person gives up on a check. */
function givingUp(signal) {
  return new Promise((resolve, reject) => {
    $('skip').addEventListener('click', () => resolve({ verdict: 'SKIP' }), { signal });
    const fail = () => reject(new Failure('The person said that it does not work.'));
    $('broken').addEventListener('click', fail, { signal });
  });
}

async function judge(check, trial) {
  const note = await check.run(trial);
  await trial.expectRest();
  return { verdict: 'PASS', note };
}

function resultOf(error) {
  if (error instanceof NotApplicable) return { verdict: 'SKIP', note: error.message };
  return { verdict: 'FAIL', note: error instanceof Failure ? error.message : String(error) };
}

async function runCheck(check) {
  const ended = new AbortController();
  const template = document.querySelector(`template[data-name=${check.stage}]`);
  $('title').textContent = `${CHECKS.indexOf(check) + 1} of ${CHECKS.length} · ${check.title}`;
  $('stage').replaceChildren(document.importNode(template.content, true));
  const trial = new Trial($('stage'), $('instruction'), ended.signal);
  const result = await Promise.race([judge(check, trial), givingUp(ended.signal)]).catch(resultOf);
  ended.abort();
  $('stage').replaceChildren();
  return { ...result, devices: trial.witness.devices };
}

function showPrevious(title, { verdict }) {
  const word = { PASS: 'Passed', FAIL: 'Failed', SKIP: 'Skipped' }[verdict];
  $('previous').dataset.verdict = verdict;
  $('previous').textContent = `${word}: ${title}`;
}

function showResult() {
  $('summary').textContent = summaryOf(results);
  $('report').textContent = reportOf(results);
  $('retry').hidden = Object.values(results).every(({ verdict }) => verdict === 'PASS');
  showSection('result');
  $('summary').focus();
}

/** Runs each check that has no result yet. */
async function runChecks() {
  $('previous').textContent = '';
  showSection('check');
  for (const check of CHECKS.filter(({ title }) => !results[title])) {
    const result = await runCheck(check);
    setResults({ ...results, [check.title]: result });
    showPrevious(check.title, result);
  }
  showResult();
}

function startWith(kept) {
  setResults(kept);
  runChecks();
}

for (const id of ['start', 'restart']) $(id).addEventListener('click', () => startWith({}));
$('retry').addEventListener('click', () => {
  const passed = Object.entries(results).filter(([, { verdict }]) => verdict === 'PASS');
  startWith(Object.fromEntries(passed));
});
if (history.state?.results) startWith(history.state.results);
