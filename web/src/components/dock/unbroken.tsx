/** Keeps each domino's name, such as 12-5, from breaking at its hyphen at the end of a line. */
export const unbroken = (text: string) =>
  text.split(/(\d+-\d+)/).map((part, index) => (index % 2 ? <bdi>{part}</bdi> : part));
