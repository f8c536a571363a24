/** Written by `build/packs.ts`. */
declare module "virtual:manifest" {
  const manifest: import("./packs.ts").Manifest;
  export default manifest;
}
