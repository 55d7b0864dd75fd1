// Whether each stylesheet keeps to its own components, and whether the oldest browsers in
// package.json can use it, on the slow devices that have them. Biome does the rest.
// Each of the two plugins for browsers knows features that the other doesn't.

export default {
  plugins: [
    "stylelint-browser-compat",
    "stylelint-no-unsupported-browser-features",
    "./tools/scoped-styles.js",
  ],
  rules: {
    "fifteen-two/scoped-styles": [
      true,
      { mayStyleElements: ["tokens.css", "base.css", "controls.css"] },
    ],
    "selector-disallowed-list": [
      /:has\(.*\)(\s+[^\s()]+)*\s+(\*|:(?!is\()[\w-]+(\([^()]*\))?)$/,
      {
        message: "After :has(), name what is styled, or every move restyles the whole page",
        splitList: true,
      },
    ],
    // Those let through are missing only where they would have nothing to do: a desktop never
    // inflates text or zooms on a double tap, and a tablet has no handle to resize a field by.
    // Safari has user-select under a prefix, which tests/system/linters/ requires beside it.
    "plugin/browser-compat": [
      true,
      {
        allow: {
          features: ["properties.text-size-adjust", "properties.resize", "properties.user-select"],
          partialImplementation: true,
          prefix: false,
        },
      },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignore: ["text-size-adjust", "css-touch-action", "css-resize"],
        ignorePartialSupport: true,
      },
    ],
  },
};
