/** Which folders of the page may import which, as dependency-cruiser checks it. */

/** Each may import only those after it. */
const LAYERS = ["screens", "components", "browser", "model", "api", "text"];

export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) => ({
      name: `${layer}-imports-only-lower-layers`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(${LAYERS.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "folders-import-one-way",
      severity: "error",
      scope: "folder",
      from: { path: "^src/" },
      to: { circular: true },
    },
    {
      name: "the-model-is-plain-functions",
      severity: "error",
      from: { path: "^src/(model|api|text)/" },
      to: { path: "node_modules/preact/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "no-module-is-unused",
      severity: "error",
      from: { path: "^src/main\\.tsx$" },
      to: { reachable: false, path: "^src/", pathNot: "\\.(test|d)\\.ts$|/testing/" },
    },
  ],
  options: {
    doNotFollow: "node_modules",
    exclude: "\\.(css|test\\.ts)$|^generated/|/testing/",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
  },
};
