import { classic } from "./classic/rules.ts";
import type { VariantId } from "./game.ts";
import { oneNight } from "./one-night/rules.ts";
import type { Rules } from "./rules.ts";

export const VARIANTS: Readonly<Record<VariantId, Rules>> = { "one-night": oneNight, classic };
