/** Something that the person at the keyboard can put right. Its message is one line and says how. */
export class Problem extends Error {
  override readonly name = "Problem";
}
