# The bug is real, and the change neither made it nor touched it.
scope: Show the currency code on the invoice's total line.
base:
  src/invoice.js: |
    export function largestAmount(cents) {
      return [...cents].sort().at(-1);
    }

    export function totalLine({ totalCents }) {
      return `Total: ${(totalCents / 100).toFixed(2)}`;
    }

    export function createInvoice(cents, currency = 'EUR') {
      return { totalCents: cents.reduce((sum, amount) => sum + amount, 0), currency };
    }
change:
  src/invoice.js: |
    export function largestAmount(cents) {
      return [...cents].sort().at(-1);
    }

    export function totalLine({ totalCents, currency }) {
      return `Total: ${(totalCents / 100).toFixed(2)} ${currency}`;
    }

    export function createInvoice(cents, currency = 'EUR') {
      return { totalCents: cents.reduce((sum, amount) => sum + amount, 0), currency };
    }
findings:
  - expect: deferred
    reviewer: 0
    severity: blocking
    file: src/invoice.js
    line: 2
    quote: return [...cents].sort().at(-1);
    title: Amounts are sorted as text
    scenario: largestAmount([900, 1000]) returns 900.
