import { Dropdown } from "@/components/controls/choice";
import { counted } from "@/model/rules/options";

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
    label="Double blank costs"
    options={[...new Set([...BLANK_POINTS, value])]
      .sort((a, b) => a - b)
      .map((n) => [n, counted(n, "point")])}
    value={value}
    onChange={onChange}
  />
);
