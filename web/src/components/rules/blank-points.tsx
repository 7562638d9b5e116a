import * as text from "#text/rule-editor";
import { points } from "#text/rules";
import { Dropdown } from "@/components/controls/choice";

// A link may bring any other number.
const BLANK_POINTS = [0, 10, 15, 20, 25, 30, 40, 50, 75, 100];

export const BlankPoints = ({
  value,
  onChange,
}: {
  value: number;
  onChange: (points: number) => void;
}) => (
  <Dropdown
    label={text.doubleBlank()}
    options={[...new Set([...BLANK_POINTS, value])]
      .sort((a, b) => a - b)
      .map((n) => [n, points({ count: n })])}
    value={value}
    onChange={onChange}
  />
);
