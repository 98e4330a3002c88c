export { Howlpost } from "./howlpost.ts";
export { BadSettings, type HowlpostProps } from "./settings.ts";
