/** The outline of a game-icons.net icon, on a square of 512. See build/icons.ts. */
declare module "icon:*" {
  const outline: string;
  export default outline;
}

/** See build/rule-sources.ts. */
declare module "virtual:rule-sources" {
  const sources: import("./build/rule-source.ts").RuleSources;
  export default sources;
}

/** See build/guides.ts. */
declare module "*.md" {
  const guide: import("./build/rule-source.ts").Guide;
  export default guide;
}
