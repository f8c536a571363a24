// The wrong programs that the page offers to try.

import laserPython from "../../../../examples/laser_wrong.py?raw";
import keysCpp from "../../../cli/package/keys/wrong_answer/doors_stay_shut.cpp?raw";
import laserCpp from "../../../cli/package/laser/wrong_answer/one_cost_per_cell.cpp?raw";
import lightsCpp from "../../../cli/package/lights/wrong_answer/never_goes_back.cpp?raw";
import keysPython from "../../examples/keys_wrong.py?raw";
import lightsPython from "../../examples/lights_wrong.py?raw";
import type { Problem } from "../engine/protocol.ts";
import type { LanguageId } from "./languages.ts";
import type { Program } from "./programs.ts";

const EXAMPLES = {
  python: { keys: keysPython, lights: lightsPython, laser: laserPython },
  cpp: { keys: keysCpp, lights: lightsCpp, laser: laserCpp },
};

/** The example that is nearest to the language that the user writes in. */
export function exampleFor(problem: Problem, written: LanguageId): Program {
  const language = written === "c" || written === "cpp" ? "cpp" : "python";
  return { language, source: EXAMPLES[language][problem] };
}

/** An example that has been edited is the user's own. */
export function isExample(source: string): boolean {
  return Object.values(EXAMPLES).some((examples) => Object.values(examples).includes(source));
}
