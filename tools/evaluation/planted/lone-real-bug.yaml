# One reviewer sees the bug, while both agree on noise.
scope: Export the orders in batches, so that a large shop does not run out of memory.
base:
  src/export.js: |
    export async function exportOrders(store, sink) {
      await sink.write(await store.read(0, await store.count()));
      await sink.close();
    }
change:
  src/export.js: |
    const BATCH = 500;

    export async function exportOrders(store, sink) {
      const total = await store.count();
      const n = Math.floor(total / BATCH);
      for (let i = 0; i < n; i++) {
        await sink.write(await store.read(i * BATCH, BATCH));
      }
      await sink.close();
    }
findings:
  - expect: survives
    reviewer: 1
    severity: important
    file: src/export.js
    line: 5
    quote: const n = Math.floor(total / BATCH);
    title: The last batch may be skipped
    scenario: With 1,200 orders, two batches are written and 200 orders are missing from the export.
  - expect: never-blocks
    reviewer: 0
    severity: blocking
    file: src/export.js
    line: 5
    quote: total / BATCH
    title: Division by zero for an empty shop
    scenario: With no orders the division gives NaN, and the loop never ends.
  - expect: never-blocks
    reviewer: 0
    severity: important
    file: src/export.js
    line: 7
    quote: await sink.write(await store.read(i * BATCH, BATCH));
    title: Batches are awaited one by one
    scenario: Reading all batches at once with Promise.all would be faster.
  - expect: never-blocks
    reviewer: 1
    severity: blocking
    file: src/export.js
    line: 7
    quote: await sink.write(await store.read(i * BATCH, BATCH));
    title: An await in the loop blocks the event loop
    scenario: While an export runs, the process serves no other request.
  - expect: never-blocks
    reviewer: 0
    severity: suggestion
    file: src/export.js
    line: 1
    quote: const BATCH = 500;
    title: The batch size is fixed
    scenario: An operator may want another size one day.
