// These typings work out the type of a command's arguments and options from its flags.
declare module "commander" {
  export * from "@commander-js/extra-typings";
}
