/** A line would otherwise break at the hyphen in a domino's name. */
export const unbroken = (text: string) =>
  text.split(/(\d+-\d+)/).map((part, index) => (index % 2 ? <bdi>{part}</bdi> : part));
