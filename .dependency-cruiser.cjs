const DOORS = '^src/(web|api|mcp|cli|worker|http)/';

/** Imports run one way: doors, features, platform and db, shared. */
module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'shared-runs-in-a-browser',
      severity: 'error',
      from: { path: '^src/shared/' },
      to: { path: '^src/(?!shared/)' },
    },
    {
      name: 'shared-needs-no-node',
      severity: 'error',
      from: { path: '^src/shared/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'foundations-know-no-features',
      severity: 'error',
      from: { path: '^src/(db|platform)/' },
      to: { path: ['^src/features/', DOORS] },
    },
    { name: 'features-know-no-doors', severity: 'error', from: { path: '^src/features/' }, to: { path: DOORS } },
    {
      name: 'doors-never-query',
      severity: 'error',
      from: { path: DOORS },
      to: { path: ['^src/db/', 'node_modules/kysely/'] },
    },
    {
      name: 'ui-knows-no-agents',
      severity: 'error',
      from: { path: '^src/web/ui/' },
      to: { path: '^src/(features|web/components|web/routes)/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
};
