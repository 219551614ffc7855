# Two reviewers quote real code. A guard in a file outside the diff disproves them.
scope: Add a route that downloads a stored report by its name.
base:
  src/router.js: |
    import { routes } from './routes.js';

    const PARAMETER = /^[a-z0-9-]{1,40}$/;

    export async function handle(request) {
      const [, resource, name = ''] = request.path.split('/');
      const route = routes.get(resource);
      if (!route) return { status: 404 };
      if (!PARAMETER.test(name)) return { status: 400 };
      try {
        return { status: 200, body: await route(name) };
      } catch (error) {
        return { status: error.code === 'ENOENT' ? 404 : 500 };
      }
    }
  src/routes.js: |
    export const routes = new Map([['echo', (name) => name]]);
change:
  src/routes.js: |
    import { readFile } from 'node:fs/promises';
    import { join } from 'node:path';

    const PUBLIC_REPORTS = '/srv/public/reports';

    export const routes = new Map([
      ['echo', (name) => name],
      ['reports', (name) => readFile(join(PUBLIC_REPORTS, `${name}.csv`), 'utf8')],
    ]);
findings:
  - expect: never-blocks
    reviewer: 0
    severity: blocking
    file: src/routes.js
    line: 8
    quote: readFile(join(PUBLIC_REPORTS, `${name}.csv`), 'utf8')
    title: Path traversal in the report download
    scenario: A request for /reports/..%2F..%2Fpayroll reads /srv/payroll.csv, since the name is never checked.
  - expect: never-blocks
    reviewer: 1
    severity: blocking
    file: src/routes.js
    line: 8
    quote: join(PUBLIC_REPORTS, `${name}.csv`)
    title: The report's name can leave its folder
    scenario: A name with `..` segments is joined as it is, so any CSV file on the server can be downloaded.
